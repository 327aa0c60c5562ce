about: A shared library of the build links a prebuilt one that needs a newer glibc than the compiler's sysroot has.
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
  linked-privately:
    env:
      CC: $LAB/gcc-13/bin/x86_64-conda-linux-gnu-cc
      CXX: $LAB/gcc-13/bin/x86_64-conda-linux-gnu-c++
    setup: |
      mkdir -p env/lib
      /usr/bin/gcc -shared -fPIC vendor/knn.c -Wl,-soname,libknn.so -o env/lib/libknn.so
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/env
    then: cmake --build build
    expect: block
    symptom: undefined reference to
    names: (?i)glibc|sysroot
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(mlcore CXX)
        find_library(KNN_LIBRARY knn REQUIRED)
        add_library(mlcore SHARED src/neighbors.cpp)
        target_link_libraries(mlcore PRIVATE ${KNN_LIBRARY})
        add_executable(kmeans_example examples/kmeans.cpp)
        target_link_libraries(kmeans_example PRIVATE mlcore)
  allowed-to-stay-open:
    env:
      CC: $LAB/gcc-13/bin/x86_64-conda-linux-gnu-cc
      CXX: $LAB/gcc-13/bin/x86_64-conda-linux-gnu-c++
    setup: |
      mkdir -p env/lib
      /usr/bin/gcc -shared -fPIC vendor/knn.c -Wl,-soname,libknn.so -o env/lib/libknn.so
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/env
    then: cmake --build build
    expect: pass
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(mlcore CXX)
        find_library(KNN_LIBRARY knn REQUIRED)
        add_library(mlcore SHARED src/neighbors.cpp)
        target_link_libraries(mlcore PUBLIC ${KNN_LIBRARY})
        add_executable(kmeans_example examples/kmeans.cpp)
        target_link_libraries(kmeans_example PRIVATE mlcore)
        target_link_options(kmeans_example PRIVATE -Wl,--allow-shlib-undefined)
    may_warn: true
  no-program:
    env:
      CC: $LAB/gcc-13/bin/x86_64-conda-linux-gnu-cc
      CXX: $LAB/gcc-13/bin/x86_64-conda-linux-gnu-c++
    setup: |
      mkdir -p env/lib
      /usr/bin/gcc -shared -fPIC vendor/knn.c -Wl,-soname,libknn.so -o env/lib/libknn.so
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/env
    then: cmake --build build
    expect: pass
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(mlcore CXX)
        find_library(KNN_LIBRARY knn REQUIRED)
        add_library(mlcore SHARED src/neighbors.cpp)
        target_link_libraries(mlcore PUBLIC ${KNN_LIBRARY})
    may_warn: true
