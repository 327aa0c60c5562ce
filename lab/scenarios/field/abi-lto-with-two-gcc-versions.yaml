about: A packager picks another C++ compiler and leaves the C compiler alone. With LTO flags the bundled C library has bytecode
  of another GCC. https://github.com/LibreSprite/LibreSprite/issues/337
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(pixeledit C CXX)
    add_subdirectory(src/script)
    add_executable(pixeledit src/main.cpp)
    target_link_libraries(pixeledit script-lib)
  src/script/CMakeLists.txt: |
    add_library(tinyjs ${CMAKE_SOURCE_DIR}/third_party/tinyjs/tinyjs.c)
    add_library(script-lib engine.cpp)
    target_link_libraries(script-lib tinyjs)
  third_party/tinyjs/tinyjs.c: |
    int js_eval(const char* s) { return *s == 0; }
  src/script/engine.cpp: |
    extern "C" int js_eval(const char*);
    int run_script() { return js_eval("1"); }
  src/main.cpp: |
    int run_script();
    int main() { return run_script(); }
cases:
  fails:
    env:
      CFLAGS: -O2 -Wall -flto=auto
      CXXFLAGS: -O2 -Wall -flto=auto
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=g++-11
    then: cmake --build build
    expect: block
    symptom: LTO version|bytecode stream
    names: LTO|link.time|C_COMPILER
  fixed:
    env:
      CFLAGS: -O2 -Wall -flto=auto
      CXXFLAGS: -O2 -Wall -flto=auto
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=g++-11 -DCMAKE_C_COMPILER=gcc-11
    then: cmake --build build
    expect: pass
  near-miss-c-is-built-without-lto:
    env:
      CFLAGS: -O2 -Wall
      CXXFLAGS: -O2 -Wall -flto=auto
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=g++-11
    then: cmake --build build
    expect: pass
