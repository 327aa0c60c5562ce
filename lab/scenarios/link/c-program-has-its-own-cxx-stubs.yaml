about: A C program defines the few C++ runtime functions that a prebuilt archive needs.
cases:
  guards:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c stubs.c)
        target_link_libraries(app ${CMAKE_SOURCE_DIR}/libsdk.a)
      main.c: |
        int sdk(void);
        int main(void) { return sdk(); }
      stubs.c: |
        #include <stdlib.h>
        void __cxa_pure_virtual(void) { abort(); }
        int __cxa_guard_acquire(char *g) { return !*g; }
        void __cxa_guard_release(char *g) { *g = 1; }
      sdk.cpp: |
        #include <stdlib.h>
        extern "C" int sdk() { static int seed = rand(); return seed < 0; }
    setup: g++ -fno-exceptions -fno-rtti -c sdk.cpp; ar rcs libsdk.a sdk.o
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
