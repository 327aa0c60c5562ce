about: A system header defines, raises or removes a macro that the project has set before.
cases:
  feature-level-is-raised:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C)
        add_executable(app main.c)
      main.c: |
        #define _GNU_SOURCE
        #define _POSIX_C_SOURCE 199309L
        #include <time.h>
        #if _POSIX_C_SOURCE < 200112L
        #include <compat/posix2001.h>
        #endif
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  level-from-a-flag:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX)
        add_executable(app main.cpp)
        target_compile_definitions(app PRIVATE _XOPEN_SOURCE=500)
      main.cpp: |
        #include <unistd.h>
        #if _XOPEN_SOURCE < 600
        #error POSIX 2001 is needed
        #endif
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  defined-after-undef:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C)
        add_executable(app main.c)
      main.c: |
        #undef bool
        #undef PATH_MAX
        #include <limits.h>
        #ifndef PATH_MAX
        #error no PATH_MAX
        #endif
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  min-is-removed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX)
        add_executable(app main.cpp)
      main.cpp: |
        #define min(a,b) ((a)<(b)?(a):(b))
        #include <cstddef>
        #ifdef min
        #error min is a macro
        #endif
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
