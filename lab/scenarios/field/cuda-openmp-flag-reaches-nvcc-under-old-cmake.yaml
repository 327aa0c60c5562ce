about: The OpenMP flag is put on a target that also has .cu files, and the old CMake does not make nvcc forward it. In the
  report CMake 3.10 added it through the imported target; here it is a compile option, under 3.16. https://github.com/AlexeyAB/darknet/issues/3314
needs:
- cuda-12.4
- cmake-3.16
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.8)
    project(Detector)
    include(CheckLanguage)
    option(ENABLE_CUDA "Use the GPU" ON)
    if(ENABLE_CUDA)
      check_language(CUDA)
      if(CMAKE_CUDA_COMPILER)
        enable_language(CUDA)
      else()
        set(ENABLE_CUDA FALSE CACHE BOOL "Use the GPU" FORCE)
      endif()
    endif()
    find_package(OpenMP)
    file(GLOB cpu_files "${CMAKE_CURRENT_LIST_DIR}/src/*.c" "${CMAKE_CURRENT_LIST_DIR}/src/*.cpp")
    if(ENABLE_CUDA)
      set(CMAKE_CUDA_FLAGS "${CMAKE_CUDA_FLAGS} -gencode arch=compute_61,code=sm_61 --compiler-options \"-Wall -fPIC -fopenmp\"")
      file(GLOB gpu_files "${CMAKE_CURRENT_LIST_DIR}/src/*.cu")
    endif()
    add_library(net SHARED ${cpu_files} ${gpu_files})
    if(OPENMP_FOUND)
      target_link_libraries(net PUBLIC OpenMP::OpenMP_CXX)
      target_link_libraries(net PUBLIC OpenMP::OpenMP_C)
      target_compile_options(net PRIVATE ${OpenMP_CXX_FLAGS})
    endif()
  src/gemm.c: |
    int tile(void) { return 4; }
  src/stream.cpp: |
    int port() { return 80; }
  src/layers.cu: |
    __global__ void scale(float* v, float k) { v[threadIdx.x] *= k; }
cases:
  failing:
    command: cmake -S . -B build
    then: cmake --build build
    env:
      PATH: $LAB/cmake-3.16/bin:$LAB/cuda-12.4/bin:$PATH
    symptom: Unknown option '-?fopenmp'
    names: openmp
    expect: block
  fixed:
    command: cmake -S . -B build
    then: cmake --build build
    env:
      PATH: $LAB/cmake-3.16/bin:$LAB/cuda-12.4/bin:$PATH
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.8)
        project(Detector)
        include(CheckLanguage)
        option(ENABLE_CUDA "Use the GPU" ON)
        if(ENABLE_CUDA)
          check_language(CUDA)
          if(CMAKE_CUDA_COMPILER)
            enable_language(CUDA)
          else()
            set(ENABLE_CUDA FALSE CACHE BOOL "Use the GPU" FORCE)
          endif()
        endif()
        find_package(OpenMP)
        file(GLOB cpu_files "${CMAKE_CURRENT_LIST_DIR}/src/*.c" "${CMAKE_CURRENT_LIST_DIR}/src/*.cpp")
        if(ENABLE_CUDA)
          set(CMAKE_CUDA_FLAGS "${CMAKE_CUDA_FLAGS} -gencode arch=compute_61,code=sm_61 --compiler-options \"-Wall -fPIC -fopenmp\"")
          file(GLOB gpu_files "${CMAKE_CURRENT_LIST_DIR}/src/*.cu")
        endif()
        add_library(net SHARED ${cpu_files} ${gpu_files})
        if(OPENMP_FOUND)
          target_link_libraries(net PUBLIC OpenMP::OpenMP_CXX)
          target_link_libraries(net PUBLIC OpenMP::OpenMP_C)
        endif()
    expect: pass
  newer-cmake-forwards-it:
    command: cmake -S . -B build
    then: cmake --build build
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    expect: pass
