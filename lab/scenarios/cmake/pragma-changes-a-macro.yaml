about: A pragma changes the macro that a later condition tests.
cases:
  optimize:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C)
        add_executable(app main.c)
      main.c: |
        #pragma GCC optimize("O2")
        #ifndef __OPTIMIZE__
        #error optimise
        #endif
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  target-as-operator:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C)
        add_executable(app main.c)
      main.c: |
        _Pragma("GCC target(\"avx2\")")
        #ifndef __AVX2__
        #error avx2
        #endif
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  pop-as-operator:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX)
        add_executable(app main.cpp)
      main.cpp: |
        #define VERSION 1
        #pragma push_macro("VERSION")
        #undef VERSION
        _Pragma("pop_macro(\"VERSION\")")
        #ifndef VERSION
        #error lost
        #endif
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
