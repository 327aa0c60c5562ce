about: A vision library calls the C interface of BLAS but links only what CMake's search returns. In the reference implementation
  on this machine, the cblas_ functions are in a library of their own. https://github.com/opencv/opencv/issues/28768
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(vision C CXX)
    set(BLA_VENDOR Generic CACHE STRING "BLAS implementation")
    find_package(BLAS REQUIRED)
    find_path(CBLAS_INCLUDE_DIR cblas.h REQUIRED)
    add_library(vision_core SHARED core/gemm_hal.cpp)
    target_include_directories(vision_core PRIVATE ${CBLAS_INCLUDE_DIR})
    target_link_libraries(vision_core PRIVATE ${BLAS_LIBRARIES})

    add_executable(vision_version apps/version.cpp)
    target_link_libraries(vision_version vision_core)
  core/gemm_hal.cpp: |
    #include <cblas.h>
    float hal_dot(const float* a, int n) { return cblas_sdot(n, a, 1, a, 1); }
  apps/version.cpp: |
    float hal_dot(const float*, int);
    int main() { float v[] = {1, 2}; return hal_dot(v, 2) != 5; }
setup: |
  mkdir -p ~/netlib/{lib,include} && cd ~/netlib
  printf '#ifdef __cplusplus\nextern "C"\n#endif\nfloat cblas_sdot(int, const float*, int, const float*, int);\n' > include/cblas.h
  echo 'void sgemm_(void) {} float sdot_(int* n, const float* x, const float* y) { float s = 0; for (int i = 0; i < *n; ++i) s += x[i] * y[i]; return s; }' |
    gcc -shared -fPIC -xc - -o lib/libblas.so
  echo 'float sdot_(int*, const float*, const float*); float cblas_sdot(int n, const float* x, int i, const float* y, int j) { return sdot_(&n, x, y); }' |
    gcc -shared -fPIC -xc - -o lib/libcblas.so -Llib -lblas -Wl,-rpath,$PWD/lib
cases:
  only-libblas:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/netlib
    then: cmake --build build && build/vision_version
    expect: block
    symptom: undefined reference to .cblas_sdot
    names: (?i)cblas
  cblas-linked:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(vision C CXX)
        set(BLA_VENDOR Generic CACHE STRING "BLAS implementation")
        find_package(BLAS REQUIRED)
        find_path(CBLAS_INCLUDE_DIR cblas.h REQUIRED)
        add_library(vision_core SHARED core/gemm_hal.cpp)
        target_include_directories(vision_core PRIVATE ${CBLAS_INCLUDE_DIR})
        target_link_libraries(vision_core PRIVATE ${BLAS_LIBRARIES})
        find_library(CBLAS_LIBRARY cblas REQUIRED)
        target_link_libraries(vision_core PRIVATE ${CBLAS_LIBRARY})
        add_executable(vision_version apps/version.cpp)
        target_link_libraries(vision_version vision_core)
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/netlib
    then: cmake --build build && build/vision_version
    expect: pass
  openblas-has-both:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/netlib -DBLA_VENDOR=OpenBLAS
    then: cmake --build build && build/vision_version
    expect: pass
