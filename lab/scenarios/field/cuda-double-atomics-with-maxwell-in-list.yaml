about: The double precision option makes a kernel use atomicAdd on doubles, which needs sm_60, while the default architecture
  list begins at sm_50. https://github.com/projectchrono/chrono/issues/794
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    set(SPH_ARCHITECTURES "50;70" CACHE STRING "GPU generations")
    set(CMAKE_CUDA_ARCHITECTURES ${SPH_ARCHITECTURES})
    project(sph CUDA)
    include(cmake/Revision.cmake)
    option(SPH_DOUBLE "Double precision" OFF)
    add_subdirectory(src)
  src/CMakeLists.txt: |
    add_library(sph STATIC forces.cu)
    target_compile_definitions(sph PUBLIC $<$<BOOL:${SPH_DOUBLE}>:SPH_DOUBLE>)
  src/forces.cu: |
    #ifdef SPH_DOUBLE
    typedef double real;
    #else
    typedef float real;
    #endif
    __global__ void gather(real* total, real f) {
    atomicAdd(total, f);
    }
  cmake/Revision.cmake: |
    find_package(Git QUIET)
    set(SOURCE_REVISION "tarball")
    if(GIT_FOUND)
      execute_process(COMMAND ${GIT_EXECUTABLE} rev-parse --short HEAD WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
        RESULT_VARIABLE _rc OUTPUT_VARIABLE _rev ERROR_QUIET OUTPUT_STRIP_TRAILING_WHITESPACE)
      if(_rc EQUAL 0)
        set(SOURCE_REVISION "${_rev}")
      endif()
    endif()
    file(WRITE ${PROJECT_BINARY_DIR}/revision.h "#define REVISION \"${SOURCE_REVISION}\"\n")
cases:
  double-on-sm-50:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DSPH_DOUBLE=ON
    then: cmake --build build
    expect: block
    symptom: no instance of overloaded function "atomicAdd"
    names: atomicAdd|sm_?[56]0|architecture
  architecture-named:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DSPH_DOUBLE=ON -DSPH_ARCHITECTURES=70
    then: cmake --build build
    expect: pass
  single-precision:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  kernel-has-a-fallback:
    files:
      src/forces.cu: |
        #ifdef SPH_DOUBLE
        typedef double real;
        #else
        typedef float real;
        #endif
        __global__ void gather(real* total, real f) {
        #if __CUDA_ARCH__ >= 600
          atomicAdd(total, f);
        #else
          if (threadIdx.x == 0) *total += f;
        #endif
        }
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DSPH_DOUBLE=ON
    then: cmake --build build
    expect: pass
  name-means-float-where-it-is-used:
    files:
      src/forces.cu: |
        typedef double real;
        namespace fast {
        using real = float;
        __global__ void gather(real* total, real f) { atomicAdd(total, f); }
        }
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
