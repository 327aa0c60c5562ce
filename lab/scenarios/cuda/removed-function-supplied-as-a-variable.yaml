about: The project defines the removed name as a pointer to its successor.
needs:
- cuda-13.0
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo CXX CUDA)
    add_executable(app main.cu)
cases:
  cu-thread-sync-pointer:
    files:
      main.cu: |
        static auto cudaThreadSynchronize = cudaDeviceSynchronize;
        void wait_all() { cudaThreadSynchronize(); }
        int main() { return 0; }
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  failing-twin:
    files:
      main.cu: |2

        void wait_all() { cudaThreadSynchronize(); }
        int main() { return 0; }
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build && ./build/app
    expect: block
    symptom: cudaThreadSynchronize
    names: cudaThreadSynchronize
