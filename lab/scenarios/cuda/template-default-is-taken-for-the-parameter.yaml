about: A kernel template has the default `T = float` and adds into a plain float. It is launched for double inputs.
needs:
- cuda-12.4
cases:
  sums-into-float:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CUDA)
        add_library(k k.cu)
      k.cu: |
        template <typename T = float>
        __global__ void total(const T* in, float* sum) {
          atomicAdd(sum, static_cast<float>(in[threadIdx.x]));
        }
        void launch(const double* in, float* sum) { total<double><<<1, 32>>>(in, sum); }
    command: cmake -S . -B build
    then: cmake --build build
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    expect: pass
