about: A vendored library that uses the old FindCUDA module assembles its own gencode list in a loop, starting at an architecture
  that the toolkit dropped. https://github.com/flashlight/flashlight/issues/198
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(speech C CXX)
    include(cmake/Platform.cmake)
    option(SPEECH_CTC "GPU loss function" ON)
    add_library(speech STATIC speech.cpp)
    if(SPEECH_CTC)
      add_subdirectory(third_party/ctc)
      target_link_libraries(speech ctc)
    endif()
  speech.cpp: |
    int frames() { return 0; }
  third_party/ctc/CMakeLists.txt: |
    find_package(CUDA 8.0 REQUIRED)
    set(sms 70)
    list(INSERT sms 0 30)
    foreach(sm ${sms})
      set(CUDA_NVCC_FLAGS "${CUDA_NVCC_FLAGS} -gencode arch=compute_${sm},code=sm_${sm}")
    endforeach()
    cuda_add_library(ctc STATIC loss.cu)
  third_party/ctc/loss.cu: |
    __global__ void loss(float* p) { *p = 0; }
  cmake/Platform.cmake: |
    include(CheckIncludeFileCXX)
    check_include_file_cxx(sys/mman.h HAVE_SYS_MMAN_H)
    if(HAVE_SYS_MMAN_H)
      add_definitions(-DHAVE_SYS_MMAN_H=1)
    endif()
    find_package(Tracy CONFIG QUIET)
    if(Tracy_FOUND)
      link_libraries(Tracy::TracyClient)
    endif()
cases:
  kepler-always:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_PATH: $LAB/cuda-12.4/targets/x86_64-linux
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: Unsupported gpu architecture 'compute_30'
    names: 30|architecture
  kepler-only-before-11:
    files:
      third_party/ctc/CMakeLists.txt: |
        find_package(CUDA 8.0 REQUIRED)
        set(sms 70)
        if(CUDA_VERSION VERSION_LESS 11.0)
          list(INSERT sms 0 30)
        endif()
        foreach(sm ${sms})
          set(CUDA_NVCC_FLAGS "${CUDA_NVCC_FLAGS} -gencode arch=compute_${sm},code=sm_${sm}")
        endforeach()
        cuda_add_library(ctc STATIC loss.cu)
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_PATH: $LAB/cuda-12.4/targets/x86_64-linux
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  filtered-out-again:
    files:
      third_party/ctc/CMakeLists.txt: |
        find_package(CUDA 8.0 REQUIRED)
        set(sms 70)
        list(INSERT sms 0 30)
        list(FILTER sms EXCLUDE REGEX "^3")
        foreach(sm ${sms})
          set(CUDA_NVCC_FLAGS "${CUDA_NVCC_FLAGS} -gencode arch=compute_${sm},code=sm_${sm}")
        endforeach()
        cuda_add_library(ctc STATIC loss.cu)
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_PATH: $LAB/cuda-12.4/targets/x86_64-linux
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  vendored-library-off:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_PATH: $LAB/cuda-12.4/targets/x86_64-linux
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DSPEECH_CTC=OFF
    then: cmake --build build
    expect: pass
