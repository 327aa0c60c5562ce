about: Conda's compiler links against its own older glibc sysroot, and a prebuilt nearest-neighbour library needs a newer
  glibc symbol version. The shared library links and the executables do not. https://github.com/NVIDIA/cuml/issues/3620
needs:
- gcc-13
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(mlcore CXX)
    find_library(KNN_LIBRARY knn REQUIRED)
    add_library(mlcore SHARED src/neighbors.cpp)
    target_link_libraries(mlcore PUBLIC ${KNN_LIBRARY})
    add_executable(kmeans_example examples/kmeans.cpp)
    target_link_libraries(kmeans_example PRIVATE mlcore)
  src/neighbors.cpp: |
    extern "C" unsigned knn_pick(unsigned);
    unsigned first_centroid(unsigned n) { return knn_pick(n); }
  examples/kmeans.cpp: |
    unsigned first_centroid(unsigned);
    int main() { return first_centroid(1); }
  vendor/knn.c: |
    #include <stdlib.h>
    unsigned knn_pick(unsigned n) {
    #if __GLIBC_PREREQ(2, 36)
      return arc4random_uniform(n);
    #else
      return rand() % n;
    #endif
    }
cases:
  conda-compiler:
    env:
      CC: $LAB/gcc-13/bin/x86_64-conda-linux-gnu-cc
      CXX: $LAB/gcc-13/bin/x86_64-conda-linux-gnu-c++
    setup: |
      mkdir -p env/lib
      /usr/bin/gcc -shared -fPIC vendor/knn.c -Wl,-soname,libknn.so -o env/lib/libknn.so
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/env
    then: cmake --build build
    expect: block
    symptom: undefined reference to .arc4random_uniform@GLIBC_2\.36
    names: (?i)glibc|sysroot
  system-compiler:
    setup: |
      mkdir -p env/lib
      /usr/bin/gcc -shared -fPIC vendor/knn.c -Wl,-soname,libknn.so -o env/lib/libknn.so
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/env
    then: cmake --build build && build/kmeans_example
    expect: pass
  library-built-for-the-sysroot:
    env:
      CC: $LAB/gcc-13/bin/x86_64-conda-linux-gnu-cc
      CXX: $LAB/gcc-13/bin/x86_64-conda-linux-gnu-c++
    setup: |
      mkdir -p env/lib
      $LAB/gcc-13/bin/gcc -shared -fPIC vendor/knn.c -Wl,-soname,libknn.so -o env/lib/libknn.so
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/env
    then: cmake --build build && build/kmeans_example
    expect: pass
