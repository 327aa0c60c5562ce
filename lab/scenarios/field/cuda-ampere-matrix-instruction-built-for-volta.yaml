about: A kernel holds an inline matrix instruction of a shape that needs sm_80, and the architectures asked for include
  70. After https://github.com/mit-han-lab/llm-awq/issues/89
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(sample LANGUAGES CXX CUDA)
    add_library(quantized STATIC tile.cu)
  tile.cu: |
    __global__ void tile(const unsigned *a, const unsigned *b, float *d) {
      asm volatile("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
                   : "+f"(d[0]), "+f"(d[1]), "+f"(d[2]), "+f"(d[3])
                   : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b[0]), "r"(b[1]));
    }
cases:
  volta:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDAARCHS: 70;80
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: requires .target sm_80
    names: m16n8k16|mma|sm_80|sm_70|compute_70
  ampere-only:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDAARCHS: '80'
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  guarded-by-architecture:
    files:
      tile.cu: |
        __global__ void tile(const unsigned *a, const unsigned *b, float *d) {
        #if __CUDA_ARCH__ >= 800
          asm volatile("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
                       : "+f"(d[0]), "+f"(d[1]), "+f"(d[2]), "+f"(d[3])
                       : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b[0]), "r"(b[1]));
        #endif
        }
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDAARCHS: 70;80
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
