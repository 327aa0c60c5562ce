about: The macro is empty, which leaves the throw() that C++17 allows.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo CXX)
    add_executable(app main.cpp)
cases:
  spec-throw-macro:
    files:
      main.cpp: |
        #define NOTHING
        void f() throw(NOTHING);
        int main() {}
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  failing-twin:
    files:
      main.cpp: |
        void f() throw(int);
        int main() {}
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: block
    symptom: dynamic exception
    names: throw|17
