about: What looks like a call of an unlinked package leaves no reference in the object.
cases:
  argument-of-macro-from-flag:
    files:
      main.c: |
        #include <bzlib.h>
        #include <stdio.h>
        #include <dlfcn.h>

        int main(int argc, char **argv) {
          TRACE(BZ2_bzlibVersion());
          return 0;
        }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        add_executable(app main.c)
        target_compile_options(app PRIVATE "-DTRACE(x)=")
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  argument-of-glibc-macro:
    files:
      main.c: |
        #include <bzlib.h>
        #include <stdio.h>
        #include <dlfcn.h>

        int main(int argc, char **argv) {
          puts(__STRING(BZ2_bzlibVersion()));
          return 0;
        }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        add_executable(app main.c)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  operand-of-typeid:
    files:
      main.cpp: |
        #include <bzlib.h>
        #include <stdio.h>
        #include <dlfcn.h>
        #include <typeinfo>

        int main(int argc, char **argv) {
          puts(typeid(BZ2_bzlibVersion()).name());
          return 0;
        }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_executable(app main.cpp)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  requires-expression:
    files:
      main.cpp: |
        #include <bzlib.h>
        #include <stdio.h>
        #include <dlfcn.h>

        int main(int argc, char **argv) {
          constexpr bool has = requires { BZ2_bzlibVersion(); };
          return 0;
        }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_executable(app main.cpp)
    command: cmake -S . -B build -DCMAKE_CXX_STANDARD=20
    then: cmake --build build
    expect: pass
  prototype-inside-function:
    files:
      main.c: |
        #include <bzlib.h>
        #include <stdio.h>
        #include <dlfcn.h>

        int main(int argc, char **argv) {
          extern const char *BZ2_bzlibVersion(void);
          return 0;
        }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        add_executable(app main.c)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  skipped-by-goto:
    files:
      main.c: |
        #include <bzlib.h>
        #include <stdio.h>

        int main(int argc, char **argv) {
          goto out;
         puts(BZ2_bzlibVersion());
        out:
          return 0;
        }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        add_executable(app main.c)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  old-spelling-of-const-attribute:
    files:
      main.c: |
        #include <tiny.h>

        int main(int argc, char **argv) {
          tiny_add(1,2);
          return 0;
        }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        include_directories($ENV{HOME}/pkg/include)
        add_executable(app main.c)
    setup: |
      mkdir -p ~/pkg/include ~/pkg/lib && cd ~/pkg
      cat > include/tiny.h <<'EOF'
      #pragma once
      #ifdef __cplusplus
      extern "C" {
      #endif
      #define TINY_API(n) n
      int TINY_API(tiny_add)(int a, int b) __attribute__((__const));
      #ifdef __cplusplus
      }
      #endif
      EOF
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
