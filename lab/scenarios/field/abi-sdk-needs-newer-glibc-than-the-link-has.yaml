about: A downloaded SDK needs a glibc symbol version that the C library of the link lacks; here that is the older
  sysroot of a conda compiler. https://github.com/opensim-org/SCONE/issues/250
needs:
- gcc-13
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(gait LANGUAGES C)
    set(SIM_HOME ${PROJECT_SOURCE_DIR}/sdk CACHE PATH "")
    find_library(SIM_LIB sim PATHS ${SIM_HOME} PATH_SUFFIXES lib NO_DEFAULT_PATH)
    add_executable(app main.c)
    target_link_libraries(app PRIVATE ${SIM_LIB})
  main.c: |
    int answer(void);
    int main(void) { return answer() - 42; }
  sdk.c: |
    #include <stdlib.h>
    int answer(void) { return 42 + arc4random_uniform(1); }
setup: |
  mkdir -p sdk/lib
  gcc -shared -fPIC sdk.c -Wl,-soname,libsim.so -o sdk/lib/libsim.so
  rm sdk.c
cases:
  older-glibc:
    command: cmake -S . -B build
    env:
      CC: $LAB/gcc-13/bin/gcc
    then: cmake --build build && build/app
    expect: block
    symptom: GLIBC_2\.36
    names: GLIBC
  system-compiler:
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  sdk-needs-nothing-new:
    command: cmake -S . -B build
    env:
      CC: $LAB/gcc-13/bin/gcc
    files:
      sdk.c: |
        #include <stdlib.h>
        int answer(void) { return 42 + rand() % 1 + (getenv("SIM_UNSET") != 0); }
    then: cmake --build build && build/app
    expect: pass
