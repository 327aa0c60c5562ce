about: A static_assert on the standard stands in the argument of a macro that drops it.
needs:
- debian
cases:
  dropped:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        set(CMAKE_CXX_STANDARD 14)
        add_executable(a a.cpp)
      a.cpp: |
        #define IF_MODERN(...)
        IF_MODERN(
        static_assert(__cplusplus >= 201703L, "x");
        )
        int main(){return 0;}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
