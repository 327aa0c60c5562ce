about: The optimiser drops the initialiser of an unused variable.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo CXX)
    set(CMAKE_CXX_STANDARD 17)
    add_executable(a a.cpp)
cases:
  unused-static-thread-local-is-optimised-away:
    files:
      a.cpp: |
        #include <zlib.h>
        static thread_local const char *v = zlibVersion();
        int main() {}
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
    may_warn: true
