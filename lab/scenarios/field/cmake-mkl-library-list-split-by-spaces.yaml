about: MKL_LIBRARIES is given as paths separated by spaces, so only the first, which has no BLAS interface, lands in the variable, and sgemm_ stays undefined. https://github.com/facebookresearch/faiss/issues/1594
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.17)
    project(knn LANGUAGES CXX)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
    add_subdirectory(knn)
    add_executable(demo demos/demo.cpp)
    target_link_libraries(demo PRIVATE knn)
  cmake/FindMKL.cmake: |
    if(NOT MKL_LIBRARIES)
      find_library(MKL_RT mkl_rt HINTS $ENV{MKLROOT}/lib)
      if(MKL_RT)
        set(MKL_LIBRARIES ${MKL_RT})
      endif()
    endif()
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(MKL REQUIRED_VARS MKL_LIBRARIES)
  knn/CMakeLists.txt: |
    add_library(knn distances.cpp)
    find_package(MKL)
    if(MKL_FOUND)
      target_link_libraries(knn PRIVATE ${MKL_LIBRARIES})
    else()
      find_package(BLAS REQUIRED)
      target_link_libraries(knn PRIVATE ${BLAS_LIBRARIES})
    endif()
  knn/distances.cpp: |
    extern "C" int sgemm_(const char*, const char*, int*, int*, int*, float*, float*, int*, float*, int*, float*, float*, int*);
    float dot(float a, float b) {
      int n = 1; float one = 1, zero = 0, c = 0;
      sgemm_("N", "N", &n, &n, &n, &one, &a, &n, &b, &n, &zero, &c, &n);
      return c;
    }
  demos/demo.cpp: |
    float dot(float, float);
    int main() { return dot(0, 1) != 0; }
setup: |
  mkdir -p $HOME/mkl/lib; cd $HOME/mkl/lib
  so() { echo "$2" | gcc -xc -shared -fPIC - -Wl,-soname,libmkl_$1.so -o libmkl_$1.so; }
  so core 'int mkl_serv_init(void) { return 0; }'
  so intel_lp64 'int sgemm_() { return 0; }'
  so gnu_thread 'int mkl_thread_count(void) { return 1; }'
cases:
  spaces:
    command: cmake -B build -DMKL_LIBRARIES=$HOME/mkl/lib/libmkl_core.so $HOME/mkl/lib/libmkl_intel_lp64.so $HOME/mkl/lib/libmkl_gnu_thread.so .
    then: cmake --build build -j1 && build/demo
    expect: block
    symptom: undefined reference to .sgemm_
    names: MKL_LIBRARIES|sgemm|mkl_intel_lp64|semicolon
  fixed:
    command: cmake -B build "-DMKL_LIBRARIES=$HOME/mkl/lib/libmkl_core.so;$HOME/mkl/lib/libmkl_intel_lp64.so;$HOME/mkl/lib/libmkl_gnu_thread.so" .
    then: cmake --build build -j1 && build/demo
    expect: pass
  one-library-that-has-blas:
    command: cmake -B build -DMKL_LIBRARIES=/usr/lib/x86_64-linux-gnu/libopenblas.so .
    then: cmake --build build -j1 && build/demo
    expect: pass
