about: gcc 13 lets a false static_assert pass in a template that nothing uses.
needs:
  - gcc-13
cases:
  assert-in-a-template:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p CXX)
        set(CMAKE_CXX_STANDARD 14)
        add_executable(a a.cpp)
      a.cpp: |
        template <class T> void f() {
        static_assert(__cplusplus >= 201703L, "x");
        }
        int main(){}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
    env:
      CXX: $LAB/gcc-13/bin/g++
  assert-in-a-namespace:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p CXX)
        set(CMAKE_CXX_STANDARD 14)
        add_executable(a a.cpp)
      a.cpp: |
        namespace n {
        static_assert(__cplusplus >= 201703L, "x");
        }
        int main(){}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    env:
      CXX: $LAB/gcc-13/bin/g++
    symptom: static assertion failed
    names: C\+\+17
