about: The backend takes its headers from pkg-config but links only what FindBLAS returned. On a Gentoo-style split install
  that is the Fortran-only libblas, so cblas_sgemm stays unresolved. https://github.com/ggml-org/llama.cpp/pull/11741
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.14)
    project(tinyllm C CXX)
    option(GGML_BLAS "Use BLAS for large products" OFF)
    set(GGML_BLAS_VENDOR Generic CACHE STRING "Value for BLA_VENDOR")
    add_executable(bench bench.cpp)
    if(GGML_BLAS)
      add_subdirectory(ggml-blas)
      target_link_libraries(bench PRIVATE ggml-blas)
      target_compile_definitions(bench PRIVATE GGML_USE_BLAS)
    endif()
  ggml-blas/CMakeLists.txt: |
    set(BLA_VENDOR ${GGML_BLAS_VENDOR})
    find_package(BLAS)
    if(NOT BLAS_FOUND)
      message(FATAL_ERROR "No BLAS for vendor ${GGML_BLAS_VENDOR}")
    endif()
    find_package(PkgConfig REQUIRED)
    if(GGML_BLAS_VENDOR MATCHES "OpenBLAS")
      pkg_check_modules(DepBLAS openblas)
    else()
      pkg_check_modules(DepBLAS cblas)
    endif()
    add_library(ggml-blas SHARED backend.cpp)
    target_include_directories(ggml-blas PRIVATE ${DepBLAS_INCLUDE_DIRS})
    target_link_libraries(ggml-blas PRIVATE ${BLAS_LIBRARIES})
  ggml-blas/backend.cpp: |
    #include <cblas.h>
    float product(float a, float b) {
      float c = 0;
      cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, 1, 1, 1, 1.f, &a, 1, &b, 1, 0.f, &c, 1);
      return c;
    }
  bench.cpp: |
    float product(float, float);
    int main() {
    #ifdef GGML_USE_BLAS
      return product(2, 3) != 6;
    #endif
    }
setup: |
  mkdir -p ~/netlib/{include,lib/pkgconfig} && cd ~/netlib
  cat > include/cblas.h <<'E'
  enum { CblasRowMajor = 101, CblasNoTrans = 111 };
  #ifdef __cplusplus
  extern "C"
  #endif
  void cblas_sgemm(int, int, int, int, int, int, float, const float*, int, const float*, int, float, float*, int);
  E
  echo 'void sgemm_(void) {} void dgemm_(void) {}' | gcc -x c -shared -fPIC - -Wl,-soname,libblas.so -o lib/libblas.so
  echo 'void cblas_sgemm(int o, int s, int t, int m, int n, int k, float p, const float* a, int x, const float* b, int y, float q, float* c, int z) { *c = *a * *b; }' |
    gcc -x c -shared -fPIC - -Wl,-soname,libcblas.so -o lib/libcblas.so
  printf 'Name: cblas\nDescription: C interface\nVersion: 3.12\nCflags: -I%s/include\nLibs: -L%s/lib -lcblas\n' "$PWD" "$PWD" > lib/pkgconfig/cblas.pc
cases:
  fortran-interface-only:
    env:
      PKG_CONFIG_PATH: $HOME/netlib/lib/pkgconfig
    command: cmake -S . -B build -DGGML_BLAS=ON -DCMAKE_PREFIX_PATH=$HOME/netlib -DGGML_BLAS_VENDOR=Generic
    then: cmake --build build
    expect: block
    symptom: undefined reference to .cblas_sgemm
    names: (?i)cblas|libblas|BLAS_LIBRARIES
  pkg-config-libraries-linked:
    env:
      PKG_CONFIG_PATH: $HOME/netlib/lib/pkgconfig
    files:
      ggml-blas/CMakeLists.txt: |
        set(BLA_VENDOR ${GGML_BLAS_VENDOR})
        find_package(BLAS)
        if(NOT BLAS_FOUND)
          message(FATAL_ERROR "No BLAS for vendor ${GGML_BLAS_VENDOR}")
        endif()
        find_package(PkgConfig REQUIRED)
        if(GGML_BLAS_VENDOR MATCHES "OpenBLAS")
          pkg_check_modules(DepBLAS openblas)
        else()
          pkg_check_modules(DepBLAS cblas)
        endif()
        add_library(ggml-blas SHARED backend.cpp)
        target_include_directories(ggml-blas PRIVATE ${DepBLAS_INCLUDE_DIRS})
        target_link_libraries(ggml-blas PRIVATE ${BLAS_LIBRARIES} ${DepBLAS_LINK_LIBRARIES})
    command: cmake -S . -B build -DGGML_BLAS=ON -DCMAKE_PREFIX_PATH=$HOME/netlib -DGGML_BLAS_VENDOR=Generic
    then: cmake --build build && build/bench
    expect: pass
  openblas-has-both:
    env:
      PKG_CONFIG_PATH: $HOME/netlib/lib/pkgconfig
    command: cmake -S . -B build -DGGML_BLAS=ON -DCMAKE_PREFIX_PATH=$HOME/netlib -DGGML_BLAS_VENDOR=OpenBLAS
    then: cmake --build build && build/bench
    expect: pass
