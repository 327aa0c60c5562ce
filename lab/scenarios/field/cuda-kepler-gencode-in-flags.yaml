about: The project's CUDA flags still name compute_30, which the installed nvcc has dropped. https://github.com/DavidDiazGuerra/gpuRIR/issues/34
needs:
- cuda-12.0
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.8 FATAL_ERROR)
    project(roomsim LANGUAGES CXX CUDA)
    set(ROOMSIM_GENCODE "-gencode arch=compute_30,code=sm_30 -gencode arch=compute_75,code=sm_75")
    if(CMAKE_CUDA_COMPILER_VERSION VERSION_GREATER_EQUAL 11.1)
      string(APPEND ROOMSIM_GENCODE " -gencode arch=compute_86,code=sm_86")
    endif()
    string(APPEND CMAKE_CUDA_FLAGS " ${ROOMSIM_GENCODE}")
    add_library(roomsimcu STATIC src/room.cu)
    set_target_properties(roomsimcu PROPERTIES POSITION_INDEPENDENT_CODE ON)
    add_library(roomsim_bind MODULE src/bind.cpp)
    target_link_libraries(roomsim_bind PRIVATE roomsimcu)
  src/room.cu: |
    __global__ void scale(float* x) { x[threadIdx.x] *= 2.f; }
    int launch(float* x) { if (x) scale<<<1, 1>>>(x); return 0; }
  src/bind.cpp: |
    int launch(float*);
    int simulate() { return launch(nullptr); }
cases:
  kepler:
    env:
      PATH: $LAB/cuda-12.0/bin:$PATH
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: block
    symptom: Unsupported gpu architecture 'compute_30'
    names: (compute|sm)_30|\b30\b
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.8 FATAL_ERROR)
        project(roomsim LANGUAGES CXX CUDA)
        set(ROOMSIM_GENCODE "-gencode arch=compute_75,code=sm_75")
        if(CMAKE_CUDA_COMPILER_VERSION VERSION_GREATER_EQUAL 11.1)
          string(APPEND ROOMSIM_GENCODE " -gencode arch=compute_86,code=sm_86")
        endif()
        string(APPEND CMAKE_CUDA_FLAGS " ${ROOMSIM_GENCODE}")
        add_library(roomsimcu STATIC src/room.cu)
        set_target_properties(roomsimcu PROPERTIES POSITION_INDEPENDENT_CODE ON)
        add_library(roomsim_bind MODULE src/bind.cpp)
        target_link_libraries(roomsim_bind PRIVATE roomsimcu)
    env:
      PATH: $LAB/cuda-12.0/bin:$PATH
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
  kepler-only-for-old-nvcc:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.8 FATAL_ERROR)
        project(roomsim LANGUAGES CXX CUDA)
        set(ROOMSIM_GENCODE "-gencode arch=compute_75,code=sm_75")
        if(CMAKE_CUDA_COMPILER_VERSION VERSION_GREATER_EQUAL 11.1)
          string(APPEND ROOMSIM_GENCODE " -gencode arch=compute_86,code=sm_86")
        elseif(CMAKE_CUDA_COMPILER_VERSION VERSION_LESS 11.0)
          string(APPEND ROOMSIM_GENCODE " -gencode arch=compute_30,code=sm_30")
        endif()
        string(APPEND CMAKE_CUDA_FLAGS " ${ROOMSIM_GENCODE}")
        add_library(roomsimcu STATIC src/room.cu)
        set_target_properties(roomsimcu PROPERTIES POSITION_INDEPENDENT_CODE ON)
        add_library(roomsim_bind MODULE src/bind.cpp)
        target_link_libraries(roomsim_bind PRIVATE roomsimcu)
    env:
      PATH: $LAB/cuda-12.0/bin:$PATH
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
