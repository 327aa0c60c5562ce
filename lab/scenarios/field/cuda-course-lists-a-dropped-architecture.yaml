about: An old FindCUDA project lists compute_30 in its nvcc flags. The installed toolkit has dropped it. https://github.com/depctg/udacity-cs344-colab/issues/6
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10 FATAL_ERROR)
    project(course)
    find_package(CUDA REQUIRED)
    if(CUDA_FOUND)
      set(CUDA_NVCC_FLAGS "-gencode;arch=compute_30,code=sm_30;-gencode;arch=compute_75,code=sm_75")
      if(UNIX)
        set(CUDA_NVCC_FLAGS ${CUDA_NVCC_FLAGS} "-Xcompiler -Wextra")
      endif()
      add_subdirectory(lesson1)
    else()
      message("No CUDA here")
    endif()
  lesson1/CMakeLists.txt: |
    file(GLOB kernels *.cu)
    CUDA_ADD_EXECUTABLE(lesson1 main.cpp ${kernels})
  lesson1/main.cpp: |
    int main() {}
  lesson1/grey.cu: |
    __global__ void scale(float* v) { v[threadIdx.x] *= 2.f; }
cases:
  fails:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: Unsupported gpu architecture 'compute_30'
    names: (?<![0-9.])30\b
  fixed:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10 FATAL_ERROR)
        project(course)
        find_package(CUDA REQUIRED)
        if(CUDA_FOUND)
          set(CUDA_NVCC_FLAGS "-gencode;arch=compute_50,code=sm_50;-gencode;arch=compute_75,code=sm_75")
          if(UNIX)
            set(CUDA_NVCC_FLAGS ${CUDA_NVCC_FLAGS} "-Xcompiler -Wextra")
          endif()
          add_subdirectory(lesson1)
        else()
          message("No CUDA here")
        endif()
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  near-miss-lesson-resets-the-flags:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    files:
      lesson1/CMakeLists.txt: |
        set(CUDA_NVCC_FLAGS -arch=sm_75)
        file(GLOB kernels *.cu)
        CUDA_ADD_EXECUTABLE(lesson1 main.cpp ${kernels})
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
