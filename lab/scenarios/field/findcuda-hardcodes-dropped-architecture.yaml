about: A FindCUDA project hard-codes -arch=sm_20, which the installed toolkit has dropped. https://github.com/soedinglab/CCMpred/issues/16
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(contacts C CXX)
    option(WITH_CUDA "Use the GPU" ON)
    if(WITH_CUDA)
      find_package(CUDA)
    endif()
    if(CUDA_FOUND)
      set(CUDA_NVCC_FLAGS ${CUDA_NVCC_FLAGS} -O3 -arch=sm_20)
      cuda_add_executable(app main.c k.cu)
    else()
      add_executable(app main.c)
    endif()
  k.cu: |
    __global__ void twice(float* v) { v[threadIdx.x] *= 2; }
  main.c: |
    int main(void) { return 0; }
cases:
  fermi:
    env:
      CUDA_INC_PATH: $LAB/cuda-12.4/targets/x86_64-linux
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$LAB/cuda-12.4
    then: cmake --build build && build/app
    expect: block
    symptom: '''sm_20'' is not defined|Unsupported gpu architecture'
    names: (sm|compute)_20|\b20\b|architecture
  maxwell:
    env:
      CUDA_INC_PATH: $LAB/cuda-12.4/targets/x86_64-linux
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$LAB/cuda-12.4
    then: cmake --build build && build/app
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(contacts C CXX)
        option(WITH_CUDA "Use the GPU" ON)
        if(WITH_CUDA)
          find_package(CUDA)
        endif()
        if(CUDA_FOUND)
          set(CUDA_NVCC_FLAGS ${CUDA_NVCC_FLAGS} -O3 -arch=sm_50)
          cuda_add_executable(app main.c k.cu)
        else()
          add_executable(app main.c)
        endif()
    expect: pass
  cuda-switched-off:
    env:
      CUDA_INC_PATH: $LAB/cuda-12.4/targets/x86_64-linux
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$LAB/cuda-12.4 -DWITH_CUDA=OFF
    then: cmake --build build && build/app
    expect: pass
