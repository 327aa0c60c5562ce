about: The macro around the result type makes an unused function static inline, so its calls are never linked.
needs:
- debian
cases:
  static-inline-from-the-macro:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        add_executable(app app.c)
      app.c: |
        #include <zlib.h>
        #define HELPER(t) static inline t
        HELPER(int) pack(void) { return zlibCompileFlags(); }
        int main(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
