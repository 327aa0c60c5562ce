about: A prebuilt library's imported target exports gcc warning flags for every language, and CMake 3.16 hands them to nvcc as they
  are. https://github.com/pytorch/pytorch/issues/36378
needs:
- debian
- cmake-3.16
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(imageops CXX)
    option(WITH_CUDA "GPU operators" OFF)
    set(CMAKE_CXX_STANDARD 14)
    if(WITH_CUDA)
      enable_language(CUDA)
      add_definitions(-DWITH_CUDA)
    endif()
    find_package(Tensor REQUIRED)
    file(GLOB op_sources ops/cpu/*.cpp)
    if(WITH_CUDA)
      file(GLOB gpu_sources ops/cuda/*.cu)
      list(APPEND op_sources ${gpu_sources})
    endif()
    add_library(imageops SHARED ${op_sources})
    target_link_libraries(imageops PRIVATE ${TENSOR_LIBRARIES})
  ops/cpu/resize.cpp: |
    #include <tensor.h>
    int resize_rank() { return tensor_rank(); }
  ops/cuda/resize.cu: |
    __global__ void scale(float* v, float k) { v[threadIdx.x] *= k; }
  libtensor/include/tensor.h: |
    int tensor_rank();
  libtensor/share/cmake/Tensor/TensorConfig.cmake: |
    get_filename_component(_root "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
    add_library(tensor_cpu STATIC IMPORTED)
    set_target_properties(tensor_cpu PROPERTIES
      IMPORTED_LOCATION "${_root}/lib/libtensor_cpu.a"
      INTERFACE_INCLUDE_DIRECTORIES "${_root}/include"
      INTERFACE_COMPILE_OPTIONS "-Wall;-Wextra;-Wno-unused-parameter")
    add_library(tensor INTERFACE IMPORTED)
    set_target_properties(tensor PROPERTIES INTERFACE_LINK_LIBRARIES tensor_cpu)
    set(TENSOR_LIBRARIES tensor)
setup: |
  mkdir -p libtensor/lib && cd libtensor/lib
  echo 'int tensor_rank() { return 4; }' | g++ -fPIC -xc++ -c - -o t.o
  ar rcs libtensor_cpu.a t.o && rm t.o
cases:
  flags-for-all-languages:
    env:
      PATH: $LAB/cmake-3.16/bin:$LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/libtensor -DWITH_CUDA=ON
    then: cmake --build build
    expect: block
    symptom: 'nvcc fatal +: Unknown option ''-?W'
    names: -Wall|-Wextra|-Wno-unused|Xcompiler|COMPILE_LANGUAGE|forward-unknown
  flags-for-cxx-only:
    env:
      PATH: $LAB/cmake-3.16/bin:$LAB/cuda-12.4/bin:$PATH
    files:
      libtensor/share/cmake/Tensor/TensorConfig.cmake: |
        get_filename_component(_root "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
        add_library(tensor_cpu STATIC IMPORTED)
        set_target_properties(tensor_cpu PROPERTIES
          IMPORTED_LOCATION "${_root}/lib/libtensor_cpu.a"
          INTERFACE_INCLUDE_DIRECTORIES "${_root}/include"
          INTERFACE_COMPILE_OPTIONS "$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wno-unused-parameter>")
        add_library(tensor INTERFACE IMPORTED)
        set_target_properties(tensor PROPERTIES INTERFACE_LINK_LIBRARIES tensor_cpu)
        set(TENSOR_LIBRARIES tensor)
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/libtensor -DWITH_CUDA=ON
    then: cmake --build build
    expect: pass
  newer-cmake-forwards-them:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/libtensor -DWITH_CUDA=ON
    then: cmake --build build
    expect: pass
