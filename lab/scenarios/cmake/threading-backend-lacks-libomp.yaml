about: The OpenMP backend sets its flag by hand after a compile-only probe. Clang 16 compiles it, but its runtime is not installed.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(stencil C)
    set(STENCIL_THREADING OMP CACHE STRING "OMP, SIMD or SEQ")
    include(cmake/Threading.cmake)
    add_library(stencil STATIC src/sweep.c)
    target_link_libraries(stencil PRIVATE stencil_threading)
    option(STENCIL_TOOLS "Build the programs" ON)
    if(STENCIL_TOOLS)
      add_executable(heat src/heat.c)
      target_link_libraries(heat PRIVATE stencil)
    endif()
  cmake/Threading.cmake: |
    add_library(stencil_threading INTERFACE)
    if(MSVC)
      set(_flag_OMP /openmp)
      set(_flag_SIMD /openmp:experimental)
    elseif(CMAKE_C_COMPILER_ID MATCHES "^Intel")
      set(_flag_OMP -qopenmp)
      set(_flag_SIMD -qopenmp-simd)
    else()
      set(_flag_OMP -fopenmp)
      set(_flag_SIMD -fopenmp-simd)
    endif()
    set(_flag ${_flag_${STENCIL_THREADING}})
    if(_flag)
      include(CheckCCompilerFlag)
      set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
      check_c_compiler_flag(${_flag} STENCIL_HAS_${STENCIL_THREADING})
      unset(CMAKE_TRY_COMPILE_TARGET_TYPE)
      if(STENCIL_HAS_${STENCIL_THREADING})
        target_compile_options(stencil_threading INTERFACE ${_flag})
        target_link_options(stencil_threading INTERFACE ${_flag})
      endif()
    endif()
  src/sweep.c: |
    void sweep(float *a, int n) {
    #pragma omp parallel for simd
      for (int i = 0; i < n; i++) a[i] = 0;
    }
  src/heat.c: |
    void sweep(float *, int);
    int main(void) { float a[4]; sweep(a, 4); return (int)a[0]; }
cases:
  clang-16:
    env:
      CC: clang-16
    command: cmake -S . -B build
    then: cmake --build build && build/heat
    expect: block
    symptom: cannot find -lomp
    names: openmp|libomp|-lomp
  fixed:
    env:
      CC: gcc
    command: cmake -S . -B build
    then: cmake --build build && build/heat
    expect: pass
  simd-only:
    env:
      CC: clang-16
    command: cmake -S . -B build -DSTENCIL_THREADING=SIMD
    then: cmake --build build && build/heat
    expect: pass
