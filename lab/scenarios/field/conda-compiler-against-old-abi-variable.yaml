about: A conda compiler, which uses the new string ABI, builds a shared library against a native one made with the old ABI.
  The only thing that crosses is a global std::string, and the link of the program fails on its ABI tag. https://github.com/ContinuumIO/anaconda-issues/issues/8025
needs:
- gcc-13
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    project(greeter CXX)
    find_library(WIRE_LIBRARY wire REQUIRED)
    find_path(WIRE_INCLUDE_DIR wire.h REQUIRED)
    add_library(greet SHARED greet.cpp)
    target_include_directories(greet PRIVATE ${WIRE_INCLUDE_DIR})
    target_link_libraries(greet PUBLIC ${WIRE_LIBRARY})
    add_executable(app main.cpp)
    target_link_libraries(app PRIVATE greet)
  prefix/include/wire.h: |
    #include <string>
    namespace wire { extern std::string blank; }
  dep.cpp: |
    #include "wire.h"
    std::string wire::blank;
  greet.cpp: |
    #include "wire.h"
    int greet() { return wire::blank.size(); }
  main.cpp: |
    int greet();
    int main() { return greet(); }
cases:
  new-against-old:
    setup: |
      mkdir -p prefix/lib
      g++ -D_GLIBCXX_USE_CXX11_ABI=0 -shared -fPIC -Iprefix/include dep.cpp -o prefix/lib/libwire.so
      rm dep.cpp
    env:
      CXX: $LAB/gcc-13/bin/g++
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/prefix
    then: cmake --build build && build/app
    expect: block
    symptom: undefined reference to .wire::blank\[abi:cxx11\]
    names: CXX11_ABI|cxx11|(old|new|dual|string) ABI
  project-selects-old-abi:
    setup: |
      mkdir -p prefix/lib
      g++ -D_GLIBCXX_USE_CXX11_ABI=0 -shared -fPIC -Iprefix/include dep.cpp -o prefix/lib/libwire.so
      rm dep.cpp
    env:
      CXX: $LAB/gcc-13/bin/g++
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/prefix -DCMAKE_CXX_FLAGS=-D_GLIBCXX_USE_CXX11_ABI=0
    then: cmake --build build && build/app
    expect: pass
  native-library-has-new-abi:
    setup: |
      mkdir -p prefix/lib
      g++ -shared -fPIC -Iprefix/include dep.cpp -o prefix/lib/libwire.so
      rm dep.cpp
    env:
      CXX: $LAB/gcc-13/bin/g++
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/prefix
    then: cmake --build build && build/app
    expect: pass
  only-its-size:
    files:
      greet.cpp: |
        #include "wire.h"
        int greet() { return sizeof wire::blank == 0; }
    setup: |
      mkdir -p prefix/lib
      g++ -D_GLIBCXX_USE_CXX11_ABI=0 -shared -fPIC -Iprefix/include dep.cpp -o prefix/lib/libwire.so
      rm dep.cpp
    env:
      CXX: $LAB/gcc-13/bin/g++
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/prefix
    then: cmake --build build && build/app
    expect: pass
