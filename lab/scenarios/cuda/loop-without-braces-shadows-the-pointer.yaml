about: A loop without braces has a variable of the template type. After the loop the name means the float pointer again.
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
        template <typename T>
        __global__ void total(const T* in, float* sum) {
          for (T sum = 0; sum < 1; sum++) in++;
          atomicAdd(sum, (float)in[0]);
        }
        void launch(const double* in, float* sum) { total<double><<<1, 32>>>(in, sum); }
    command: cmake -S . -B build
    then: cmake --build build
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    expect: pass
