about: A static program is asked for, but the machine has only the shared form of a dependency. The find module accepts it.
  https://github.com/cvc5/cvc5/pull/4785
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(prover C CXX)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
    option(ENABLE_STATIC_BINARY "Link the program statically" OFF)
    find_package(BigNum REQUIRED)
    add_library(prover STATIC src/rational.cpp)
    target_include_directories(prover PRIVATE ${BigNum_INCLUDE_DIR})
    target_link_libraries(prover ${BigNum_LIBRARIES})
    add_subdirectory(src/main)
  cmake/FindBigNum.cmake: |
    find_path(BigNum_INCLUDE_DIR NAMES bignum.h)
    find_library(BigNum_LIBRARIES NAMES bignum)
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(BigNum DEFAULT_MSG BigNum_INCLUDE_DIR BigNum_LIBRARIES)
  src/main/CMakeLists.txt: |
    add_executable(prover-bin main.cpp)
    target_link_libraries(prover-bin prover)
    if(ENABLE_STATIC_BINARY)
      set_target_properties(prover-bin PROPERTIES LINK_FLAGS -static)
    endif()
  src/rational.cpp: |
    #include <bignum.h>
    int solve() { return bn_zero(); }
  src/main/main.cpp: |
    int solve();
    int main() { return solve(); }
setup: |
  mkdir -p ../deps/include ../deps/lib && cd ../deps
  echo 'extern "C" int bn_zero();' > include/bignum.h
  echo 'int bn_zero(void) { return 0; }' | gcc -xc - -c -fPIC -o bn.o
cases:
  fails:
    setup: |
      cd ../deps && gcc -shared -Wl,-soname,libbignum.so bn.o -o lib/libbignum.so
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/../deps -DENABLE_STATIC_BINARY=ON
    then: cmake --build build
    expect: block
    symptom: attempted static link of dynamic object
    names: static
  fixed:
    setup: |
      cd ../deps && gcc -shared -Wl,-soname,libbignum.so bn.o -o lib/libbignum.so
      cd ../deps && ar rcs lib/libbignum.a bn.o
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(prover C CXX)
        list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
        option(ENABLE_STATIC_BINARY "Link the program statically" OFF)
        if(ENABLE_STATIC_BINARY)
          set(CMAKE_FIND_LIBRARY_SUFFIXES .a)
        endif()
        find_package(BigNum REQUIRED)
        add_library(prover STATIC src/rational.cpp)
        target_include_directories(prover PRIVATE ${BigNum_INCLUDE_DIR})
        target_link_libraries(prover ${BigNum_LIBRARIES})
        add_subdirectory(src/main)
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/../deps -DENABLE_STATIC_BINARY=ON
    then: cmake --build build
    expect: pass
  near-miss-only-the-archive-is-installed:
    setup: |
      cd ../deps && ar rcs lib/libbignum.a bn.o
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/../deps -DENABLE_STATIC_BINARY=ON
    then: cmake --build build
    expect: pass
