about: A list macro declares the library's functions with default visibility.
cases:
  x-macro:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        set(CMAKE_C_VISIBILITY_PRESET hidden)
        add_library(sdk SHARED sdk.c)
        add_executable(app main.c)
        target_link_libraries(app sdk)
      sdk.h: |
        #define SDK_API __attribute__((visibility("default")))
        #define SDK_FUNCTIONS(X) X(sdk)
        #define DECLARE(n) SDK_API int n(void);
        SDK_FUNCTIONS(DECLARE)
      sdk.c: |
        #include "sdk.h"
        int sdk(void) { return 0; }
      main.c: |
        int sdk(void);
        int main(void) { return sdk(); }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
