about: The build targets its own full architecture list and ignores TORCH_CUDA_ARCH_LIST, so a quantised GEMM with Ampere-only
  instructions is also assembled for sm_70. https://github.com/vllm-project/vllm/issues/1070
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.21)
    set(SERVE_KNOWN_ARCHS 70 80 86)
    set(CMAKE_CUDA_ARCHITECTURES ${SERVE_KNOWN_ARCHS})
    project(serve_kernels LANGUAGES CXX CUDA)
    add_library(cache_ops STATIC csrc/cache.cu)
    add_library(quant_ops STATIC csrc/quant/gemm.cu)
  csrc/cache.cu: |
    __global__ void copy_block(float* d, const float* s) { d[threadIdx.x] = s[threadIdx.x]; }
  csrc/quant/gemm.cu: |
    __global__ void int4_tile(float* out, const unsigned* a, const unsigned* b) {
      float d0 = 0, d1 = 0, d2 = 0, d3 = 0;
      asm volatile("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
                   : "+f"(d0), "+f"(d1), "+f"(d2), "+f"(d3)
                   : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b[0]), "r"(b[1]));
      out[threadIdx.x] = d0 + d1 + d2 + d3;
    }
cases:
  list-ignored:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      TORCH_CUDA_ARCH_LIST: 8.0 8.6
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: requires \.target sm_80
    names: sm_70|compute_70|sm_80|m16n8k16|TORCH_CUDA_ARCH_LIST|\b70\b
  list-honoured:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      TORCH_CUDA_ARCH_LIST: 8.0 8.6
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.21)
        set(SERVE_KNOWN_ARCHS 70 80 86)
        if(DEFINED ENV{TORCH_CUDA_ARCH_LIST})
          string(REPLACE "." "" SERVE_KNOWN_ARCHS "$ENV{TORCH_CUDA_ARCH_LIST}")
          string(REPLACE " " ";" SERVE_KNOWN_ARCHS "${SERVE_KNOWN_ARCHS}")
        endif()
        set(CMAKE_CUDA_ARCHITECTURES ${SERVE_KNOWN_ARCHS})
        project(serve_kernels LANGUAGES CXX CUDA)
        add_library(cache_ops STATIC csrc/cache.cu)
        add_library(quant_ops STATIC csrc/quant/gemm.cu)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  instruction-guarded:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    files:
      csrc/quant/gemm.cu: |
        __global__ void int4_tile(float* out, const unsigned* a, const unsigned* b) {
          float d0 = 0, d1 = 0, d2 = 0, d3 = 0;
        #if __CUDA_ARCH__ >= 800
          asm volatile("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
                       : "+f"(d0), "+f"(d1), "+f"(d2), "+f"(d3)
                       : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b[0]), "r"(b[1]));
        #endif
          out[threadIdx.x] = d0 + d1 + d2 + d3;
        }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
