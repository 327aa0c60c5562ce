about: A library's header gives a function a versioned name by a macro, and the library is not linked.
needs: [debian, cuda-12.4]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(solve CXX ${MORE})
    add_executable(solve ${SOURCE})
    target_include_directories(solve PRIVATE $ENV{HOME}/dense/include)
    target_link_libraries(solve PRIVATE ${LIBS})
  main.cpp: &main |
    #include <dense_v2.h>
    int main() { return denseCreate(); }
  main.cu: *main
setup: |
  mkdir -p $HOME/dense/include $HOME/dense/lib && cd $HOME/dense
  printf '%s\n' '#if !defined(DENSE_H)' '#define DENSE_H' 'extern "C" int denseCreate_v2();' '#ifndef DENSE_OLD_NAMES' \
    '#define denseCreate denseCreate_v2' '#endif' '#endif' > include/dense_v2.h
  echo 'int denseCreate_v2(void) { return 0; }' | gcc -xc -shared -fPIC - -o lib/libdense.so
cases:
  not-linked: &broken
    command: cmake -S . -B build -DSOURCE=main.cpp
    then: cmake --build build
    expect: block
    symptom: undefined reference to .denseCreate_v2
    names: libdense
  not-linked-for-a-cuda-source:
    <<: *broken
    env: &cuda {CUDACXX: $LAB/cuda-12.4/bin/nvcc}
    command: cmake -S . -B build -DMORE=CUDA -DSOURCE=main.cu
  linked: &healthy
    command: cmake -S . -B build -DSOURCE=main.cpp -DLIBS=$HOME/dense/lib/libdense.so
    then: cmake --build build && build/solve
    expect: pass
  not-renamed:
    <<: *healthy
    command: cmake -S . -B build -DSOURCE=main.cpp -DCMAKE_CXX_FLAGS=-DDENSE_OLD_NAMES
    files:
      main.cpp: |
        #include <dense_v2.h>
        int main() { int (*denseCreate)() = [] { return 0; }; return denseCreate(); }
  runtime-comes-with-the-language:
    <<: *healthy
    env: *cuda
    command: cmake -S . -B build -DMORE=CUDA -DSOURCE=main.cu
    files:
      main.cu: |
        #include <cuda_runtime_api.h>
        #include <cuda_fp16.h>
        #include <math.h>
        __global__ void root(float* v) { *v = sqrtf(*v) + __half2float(__float2half(*v)); }
        int main() { int count; cudaGetDeviceCount(&count); return 0; }
