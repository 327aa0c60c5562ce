about: An LLM engine enables its native MXFP4 kernel for compute capability 12.0, but the block-scaled mma instruction exists
  only on the architecture-specific target sm_120a, and the user builds for plain sm_120. https://github.com/antirez/ds4/issues/672
needs:
- cuda-13.0
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.24)
    set(CUDA_ARCH 90 CACHE STRING "GPU to build for")
    set(CMAKE_CUDA_ARCHITECTURES ${CUDA_ARCH})
    project(moe_server LANGUAGES CUDA)
    add_library(quant_matmul STATIC cuda/fp4_matmul.cu)
    target_compile_options(quant_matmul PRIVATE -O3 --use_fast_math)
  cuda/fp4_matmul.cu: |
    __global__ void fp4_tile(float* c, const unsigned* w, const unsigned* x, unsigned sw, unsigned sx) {
    #if __CUDA_ARCH__ >= 1200
      asm volatile(
          "mma.sync.aligned.m16n8k64.row.col.kind::mxf4.block_scale.scale_vec::2X.f32.e2m1.e2m1.f32.ue8m0 "
          "{%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3}, %10, {0,0}, %11, {0,0};"
          : "+f"(c[0]), "+f"(c[1]), "+f"(c[2]), "+f"(c[3])
          : "r"(w[0]), "r"(w[1]), "r"(w[2]), "r"(w[3]), "r"(x[0]), "r"(x[1]), "r"(sw), "r"(sx));
    #else
      c[0] += float(w[0] & 15) * float(x[0] & 15) * sw * sx;
    #endif
    }
cases:
  plain-120:
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
    command: cmake -S . -B build -DCUDA_ARCH=120
    then: cmake --build build
    expect: block
    symptom: not supported on \.target 'sm_120'
    names: (?i)120[af]|block.?scale|mxf4|arch(itecture)?-specific
  suffixed-120a:
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
    command: cmake -S . -B build -DCUDA_ARCH=120a
    then: cmake --build build
    expect: pass
  older-gpu-takes-fallback:
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
    command: cmake -S . -B build -DCUDA_ARCH=89
    then: cmake --build build
    expect: pass
