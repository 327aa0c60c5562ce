about: The kernel launch is only text in a raw string, whose delimiter is not a word.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo CXX)
    add_executable(app main.cpp)
  main.cpp: |
    const char* kernel = R"***(
    __global__ void k() {}
    void go() { k<<<1, 1>>>(); }
    )***";
    int main() { return 0; }
cases:
  launch-raw-delimiter:
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
