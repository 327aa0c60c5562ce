about: A kernel has inline PTX that is too new for the toolkit, or does not fit the architecture.
needs:
- cuda-12.0
- cuda-12.9
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo CUDA)
    add_library(kernels STATIC kernel.cu)
  kernel.cu: |
    __global__ void step(unsigned* out) {
      unsigned value = *out;
      asm volatile("fence.acquire.sync_restrict::shared::cluster.cluster;");
      *out = value;
    }
cases:
  toolkit-too-old:
    env:
      CUDACXX: $LAB/cuda-12.0/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=90
    then: cmake --build build
    expect: block
    symptom: ptxas.*(Unknown modifier|Parsing error)
    names: fence
  newer-toolkit:
    env:
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=90
    then: cmake --build build
    expect: pass
  guarded-by-the-release:
    files:
      kernel.cu: |
        __global__ void step(unsigned* out) {
          unsigned value = *out;
          #if __CUDACC_VER_MINOR__ >= 8
          asm volatile("fence.acquire.sync_restrict::shared::cluster.cluster;");
          #endif
          *out = value;
        }
    env:
      CUDACXX: $LAB/cuda-12.0/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=90
    then: cmake --build build
    expect: pass
  only-ptx-is-made:
    env:
      CUDACXX: $LAB/cuda-12.0/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=90-virtual
    then: cmake --build build
    expect: pass
  conversion-needs-ampere:
    files:
      kernel.cu: |
        __global__ void step(unsigned* out) {
          unsigned value = *out;
          asm volatile("cvt.rna.tf32.f32 %0, %1;" : "=r"(value) : "f"(1.5f));
          *out = value;
        }
    env:
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: block
    symptom: requires .target sm_80
    names: '80'
  conversion-on-ampere:
    files:
      kernel.cu: |
        __global__ void step(unsigned* out) {
          unsigned value = *out;
          asm volatile("cvt.rna.tf32.f32 %0, %1;" : "=r"(value) : "f"(1.5f));
          *out = value;
        }
    env:
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build
    expect: pass
  shuffle-without-sync:
    files:
      kernel.cu: |
        __global__ void step(unsigned* out) {
          unsigned value = *out;
          asm volatile("shfl.down.b32 %0, %0, 1, 31;" : "+r"(value));
          *out = value;
        }
    env:
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES="60;70"
    then: cmake --build build
    expect: block
    symptom: without '.sync'
    names: shfl
  shuffle-on-pascal:
    files:
      kernel.cu: |
        __global__ void step(unsigned* out) {
          unsigned value = *out;
          asm volatile("shfl.down.b32 %0, %0, 1, 31;" : "+r"(value));
          *out = value;
        }
    env:
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=60
    then: cmake --build build
    expect: pass
