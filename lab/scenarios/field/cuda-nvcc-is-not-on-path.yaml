about: The CUDA backend is switched on, but the toolkit's bin folder is not on PATH and nothing names nvcc. (CMAKE_IGNORE_PATH
  keeps any system-wide toolkit out of the scenario.) https://github.com/ggml-org/llama.cpp/issues/12893
needs:
- cmake-3.16
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.14)
    project(chatter C CXX)
    option(TENSOR_CUDA "CUDA backend" OFF)
    add_subdirectory(tensor)
  tensor/CMakeLists.txt: |
    add_library(tensor STATIC core.c)
    function(tensor_backend name)
      string(TOUPPER "TENSOR_${name}" switch)
      if(${switch})
        add_subdirectory(backend-${name})
        target_compile_definitions(tensor PUBLIC ${switch})
      endif()
    endfunction()
    tensor_backend(cuda)
  tensor/core.c: |
    int tensor_rank(void) { return 4; }
  tensor/backend-cuda/CMakeLists.txt: |
    enable_language(CUDA)
    file(GLOB kernels *.cu)
    add_library(tensor-cuda STATIC ${kernels})
  tensor/backend-cuda/scale.cu: |
    __global__ void scale(float* v, int n) {
      int i = blockIdx.x * blockDim.x + threadIdx.x;
      if (i < n) v[i] *= 0.5f;
    }
cases:
  only-cuda-home-is-set:
    env:
      PATH: $LAB/cmake-3.16/bin:/usr/bin:/bin
      CUDA_HOME: $LAB/cuda-12.4
    command: cmake -S . -B build -DTENSOR_CUDA=ON -DCMAKE_IGNORE_PATH="/usr/local/bin;/usr/local/cuda/bin"
    then: cmake --build build
    expect: block
    symptom: No CMAKE_CUDA_COMPILER could be found
    names: (?i)nvcc|CUDA.compiler|CUDACXX
  toolkit-on-path:
    env:
      PATH: $LAB/cuda-12.4/bin:$LAB/cmake-3.16/bin:/usr/bin:/bin
      CUDA_HOME: $LAB/cuda-12.4
    command: cmake -S . -B build -DTENSOR_CUDA=ON -DCMAKE_IGNORE_PATH="/usr/local/bin;/usr/local/cuda/bin"
    then: cmake --build build
    expect: pass
  off-path-but-named:
    env:
      PATH: $LAB/cmake-3.16/bin:/usr/bin:/bin
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DTENSOR_CUDA=ON -DCMAKE_IGNORE_PATH="/usr/local/bin;/usr/local/cuda/bin"
    then: cmake --build build
    expect: pass
