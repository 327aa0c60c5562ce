about: A directory property set in a macro gives an object library the old ABI; the program reads its global std::string.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.22)
    project(app CXX)
    macro(use_vendor_abi)
      set_property(DIRECTORY APPEND PROPERTY COMPILE_DEFINITIONS _GLIBCXX_USE_CXX11_ABI=0)
    endmacro()
    add_subdirectory(conf)
    add_executable(app main.cpp $<TARGET_OBJECTS:conf>)
  conf/CMakeLists.txt: |
    add_library(conf OBJECT conf.cpp)
    use_vendor_abi()
  conf/conf.h: |
    #include <string>
    namespace conf { extern std::string home; }
  conf/conf.cpp: |
    #include "conf.h"
    std::string conf::home = "/";
  main.cpp: |
    #include "conf/conf.h"
    int main() { return conf::home.empty(); }
cases:
  split:
    command: cmake -S . -B build -G Ninja
    then: cmake --build build
    expect: block
    symptom: undefined reference to .*conf::home
    names: (?i)CXX11_ABI|string ABI
  everywhere:
    command: cmake -S . -B build -G Ninja -DCMAKE_CXX_FLAGS=-D_GLIBCXX_USE_CXX11_ABI=0
    then: cmake --build build
    expect: pass
  parent-calls-it-after-its-target:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.22)
        project(app CXX)
        macro(use_vendor_abi)
          set_property(DIRECTORY APPEND PROPERTY COMPILE_DEFINITIONS _GLIBCXX_USE_CXX11_ABI=0)
        endmacro()
        add_subdirectory(conf)
        add_executable(app main.cpp $<TARGET_OBJECTS:conf>)
        use_vendor_abi()
    command: cmake -S . -B build -G Ninja
    then: cmake --build build
    expect: pass
