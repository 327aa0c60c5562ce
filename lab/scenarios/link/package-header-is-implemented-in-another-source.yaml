about: Another source of the program compiles the definitions that a package keeps in its headers.
cases:
  implementation-macro-given-as-flag:
    files:
      main.c: |
        #include <tiny.h>

        int main(int argc, char **argv) {
          return tiny_add(argc, 1);
          return 0;
        }
      impl.c: |
        #include <tiny.h>
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        include_directories($ENV{HOME}/pkg/include)
        add_library(tiny impl.c)
        target_compile_definitions(tiny PRIVATE TINY_IMPLEMENTATION)
        add_executable(app main.c)
        target_link_libraries(app tiny)
    setup: |
      mkdir -p ~/pkg/include ~/pkg/lib && cd ~/pkg
      cat > include/tiny.h <<'EOF'
      #pragma once
      #ifdef __cplusplus
      extern "C" {
      #endif
      #define TINY_API(n) n
      int TINY_API(tiny_add)(int a, int b);
      #ifdef TINY_IMPLEMENTATION
      int TINY_API(tiny_add)(int a, int b) { return a + b; }
      #endif
      #ifdef __cplusplus
      }
      #endif
      EOF
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  implementation-macro-has-another-name:
    files:
      main.c: |
        #include <tiny.h>

        int main(int argc, char **argv) {
          return tiny_add(argc, 1);
          return 0;
        }
      impl.c: |
        #define TINY_DEFINE_FUNCTIONS
        #include <tiny.h>
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        include_directories($ENV{HOME}/pkg/include)
        add_executable(app main.c impl.c)
    setup: |
      mkdir -p ~/pkg/include ~/pkg/lib && cd ~/pkg
      cat > include/tiny.h <<'EOF'
      #pragma once
      #ifdef __cplusplus
      extern "C" {
      #endif
      #define TINY_API(n) n
      int TINY_API(tiny_add)(int a, int b);
      #ifdef TINY_DEFINE_FUNCTIONS
      int TINY_API(tiny_add)(int a, int b) { return a + b; }
      #endif
      #ifdef __cplusplus
      }
      #endif
      EOF
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  outside-c-file-is-included:
    files:
      main.c: |
        #include <tiny.h>

        int main(int argc, char **argv) {
          return tiny_add(argc, 1);
          return 0;
        }
      impl.c: |
        #include <tiny.c>
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        include_directories($ENV{HOME}/pkg/include)
        add_executable(app main.c impl.c)
    setup: |
      mkdir -p ~/pkg/include ~/pkg/lib && cd ~/pkg
      cat > include/tiny.h <<'EOF'
      #pragma once
      #ifdef __cplusplus
      extern "C" {
      #endif
      #define TINY_API(n) n
      int TINY_API(tiny_add)(int a, int b);
      #ifdef __cplusplus
      }
      #endif
      EOF
      cat > include/tiny.c <<'EOF'
      #include "tiny.h"
      int TINY_API(tiny_add)(int a, int b) { return a + b; }
      EOF
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  loader-pointers-defined-in-header:
    files:
      main.c: |
        #include <tiny.h>

        int main(int argc, char **argv) {
          return tiny_add(argc, 1);
          return 0;
        }
      impl.c: |
        #define TINY_EXTERN
        #include <tiny.h>
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        include_directories($ENV{HOME}/pkg/include)
        add_executable(app main.c impl.c)
    setup: |
      mkdir -p ~/pkg/include ~/pkg/lib && cd ~/pkg
      cat > include/tiny.h <<'EOF'
      #ifndef TINY_EXTERN
      #define TINY_EXTERN extern
      #endif
      TINY_EXTERN int (*tiny_add)(int, int);
      EOF
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  definitions-come-from-package-macro:
    files:
      main.c: |
        #include <tiny.h>

        int main(int argc, char **argv) {
          return tiny_add(argc, 1);
          return 0;
        }
      impl.c: |
        #include <tiny.h>
        TINY_DEFINE_ALL
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        include_directories($ENV{HOME}/pkg/include)
        add_executable(app main.c impl.c)
    setup: |
      mkdir -p ~/pkg/include ~/pkg/lib && cd ~/pkg
      cat > include/tiny.h <<'EOF'
      #pragma once
      #ifdef __cplusplus
      extern "C" {
      #endif
      #define TINY_API(n) n
      int TINY_API(tiny_add)(int a, int b);
      #define TINY_DEFINE_ALL int TINY_API(tiny_add)(int a, int b) { return a + b; }
      #ifdef __cplusplus
      }
      #endif
      EOF
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
