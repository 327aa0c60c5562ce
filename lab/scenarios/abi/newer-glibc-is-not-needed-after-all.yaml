about: A prebuilt library behind a shared target asks for a newer glibc, and the program still links.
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
  weak:
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.18)
        project(mlcore CXX)
        find_library(KNN_LIBRARY knn REQUIRED)
        add_library(mlcore SHARED src/neighbors.cpp)
        target_link_libraries(mlcore PUBLIC ${KNN_LIBRARY})
        add_executable(kmeans_example examples/kmeans.cpp)
        target_link_libraries(kmeans_example PRIVATE mlcore)

      vendor/knn.c: |
        unsigned arc4random_uniform(unsigned) __attribute__((weak));
        #include <stdio.h>
        unsigned knn_pick(unsigned n) { puts(""); return arc4random_uniform ? arc4random_uniform(n) : 0; }
    env:
      CC: $LAB/gcc-13/bin/x86_64-conda-linux-gnu-cc
      CXX: $LAB/gcc-13/bin/x86_64-conda-linux-gnu-c++
    then: cmake --build build
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/env
    expect: pass
    may_warn: true
  other-knn:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(mlcore CXX)
        find_library(KNN_LIBRARY knn REQUIRED)
        add_library(mlcore SHARED src/neighbors.cpp)
        target_link_libraries(mlcore PRIVATE ${KNN_LIBRARY})
        add_executable(kmeans_example examples/kmeans.cpp)
        target_link_libraries(kmeans_example PRIVATE mlcore)
        target_link_libraries(kmeans_example PRIVATE ${CMAKE_SOURCE_DIR}/env/old/libknn.so)
    env:
      CC: $LAB/gcc-13/bin/x86_64-conda-linux-gnu-cc
      CXX: $LAB/gcc-13/bin/x86_64-conda-linux-gnu-c++
    then: cmake --build build
    setup: mkdir env/old; $LAB/gcc-13/bin/gcc -shared -fPIC vendor/knn.c -Wl,-soname,libknn.so -o env/old/libknn.so
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/env
    expect: pass
    may_warn: true
setup: |
  mkdir -p env/lib
  /usr/bin/gcc -shared -fPIC vendor/knn.c -Wl,-soname,libknn.so -o env/lib/libknn.so
