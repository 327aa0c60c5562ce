about: A call into a library that is not linked stands behind a condition that the system's headers decide.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo C)
    add_executable(app main.c)
cases:
  macro-of-nobody:
    files:
      main.c: |
        #include <fcntl.h>
        #include <zlib.h>
        int main(void) {
        #ifndef WITHOUT_COMPRESSION
          zlibVersion();
        #endif
          return 0;
        }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: zlibVersion
    names: zlibVersion
  macro-of-the-system:
    files:
      main.c: |
        #include <fcntl.h>
        #include <zlib.h>
        int main(void) {
        #ifndef O_CLOEXEC
          zlibVersion();
        #endif
          return 0;
        }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  value-of-the-system:
    files:
      main.c: |
        #include <fcntl.h>
        #include <zlib.h>
        int main(void) {
        #if O_WRONLY == 0
          zlibVersion();
        #endif
          return 0;
        }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
