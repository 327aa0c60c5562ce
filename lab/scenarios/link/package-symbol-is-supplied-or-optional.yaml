about: The symbol comes by a route that is not read, or the linker does not insist on it.
needs:
- debian
cases:
  weak-through-typeof:
    files:
      main.c: |
        #include <bzlib.h>
        #include <stdio.h>
        #include <dlfcn.h>

        extern __typeof__(BZ2_bzlibVersion) BZ2_bzlibVersion __attribute__((weak));
        int main(int argc, char **argv) {
          if (BZ2_bzlibVersion) puts(BZ2_bzlibVersion());
          return 0;
        }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        add_executable(app main.c)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  prebuilt-lto-object:
    files:
      main.c: |
        #include <gmp.h>

        int main(int argc, char **argv) {
          mpz_t n;
          mpz_init(n);
          return 0;
        }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        add_executable(app main.c)
        target_link_libraries(app $ENV{HOME}/o/s.o)
    setup: |
      mkdir -p ~/o; cd ~/o; echo "void __gmpz_init(void*p){}" > s.c; gcc -flto -c s.c
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  pragma-comment-lib-in-source:
    files:
      main.c: |
        #include <gmp.h>

        #pragma comment(lib, "gmp")
        int main(int argc, char **argv) {
          mpz_t n; mpz_init(n);
          return 0;
        }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        add_executable(app main.c)
        target_link_options(app PRIVATE -fuse-ld=lld-14)
    command: cmake -S . -B build -DCMAKE_C_COMPILER=clang-14
    then: cmake --build build
    expect: pass
  ignore-unresolved-symbol:
    files:
      main.c: |
        #include <gmp.h>

        int main(int argc, char **argv) {
          mpz_t n;
          mpz_init(n);
          return 0;
        }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        add_executable(app main.c)
        target_link_libraries(app -Wl,--ignore-unresolved-symbol=__gmpz_init)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
