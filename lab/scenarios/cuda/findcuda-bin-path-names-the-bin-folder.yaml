about: CUDA_BIN_PATH names the bin folder of a toolkit with cuBLAS, while the nvcc of another one compiles.
needs:
- cuda-12.4
- cmake-3.16
cases:
  bin-path:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        find_package(CUDA REQUIRED)
        add_executable(app main.cpp)
        target_link_libraries(app ${CUDA_CUBLAS_LIBRARIES})
      main.cpp: |
        int main() {}
    setup: |
      mkdir -p full/bin full/lib64
      ln -s $LAB/cuda-12.4/targets/x86_64-linux/include full/include
      ln -s $LAB/cuda-12.4/targets/x86_64-linux/lib/lib* full/lib64/
      printf '#!/bin/sh\nexec %s "$@"\n' $LAB/cuda-12.4/bin/nvcc > full/bin/nvcc
      chmod +x full/bin/nvcc
      echo "int cublasInit(void) { return 0; }" | cc -shared -x c - -o full/lib64/libcublas.so
    env:
      PATH: $LAB/cmake-3.16/bin:$LAB/cuda-12.4/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
      CUDA_BIN_PATH: $PROJECT/full/bin
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
