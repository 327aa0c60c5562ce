about: A lambda at file scope is never called, so no code is made for it.
needs: [debian]
cases:
  static-lambda:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(app main.cpp)
      main.cpp: |
        #include <zlib.h>
        static auto version = [] { return zlibVersion(); };
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
