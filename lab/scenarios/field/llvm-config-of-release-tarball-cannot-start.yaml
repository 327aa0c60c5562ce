about: The llvm-config of a downloaded LLVM release needs a libtinfo.so.5 that this system lacks, so the find module gets
  empty answers. https://github.com/jeaye/color_coded/issues/178
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(highlight LANGUAGES C CXX)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
    set(LLVM_ROOT_DIR "$ENV{HOME}/clang+llvm" CACHE PATH "The unpacked release")
    find_package(LLVM REQUIRED)
    add_library(highlight SHARED main.cpp)
    target_include_directories(highlight PRIVATE ${LLVM_INCLUDE_DIRS})
  cmake/FindLLVM.cmake: |
    find_program(LLVM_CONFIG llvm-config PATHS ${LLVM_ROOT_DIR}/bin NO_DEFAULT_PATH)
    macro(llvm_set var flag)
      execute_process(COMMAND ${LLVM_CONFIG} --${flag} OUTPUT_VARIABLE LLVM_${var} OUTPUT_STRIP_TRAILING_WHITESPACE)
    endmacro()
    llvm_set(VERSION_STRING version)
    llvm_set(INCLUDE_DIRS includedir)
    llvm_set(HOST_TARGET host-target)
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(LLVM REQUIRED_VARS LLVM_INCLUDE_DIRS LLVM_HOST_TARGET VERSION_VAR LLVM_VERSION_STRING)
  main.cpp: |
    #include <llvm/Config/llvm-config.h>
    int major_version() { return LLVM_VERSION_MAJOR; }
setup: |
  mkdir -p ~/clang+llvm/bin ~/compat
  # A stand-in with a soname that no system has.
  echo 'int setupterm(void) { return 0; }' | gcc -xc -shared -fPIC -Wl,-soname,libtinfo.so.5.0 -o ~/compat/libtinfo.so.5.0 -
  printf '#include <unistd.h>\nint setupterm(void);\nint main(int c, char** v) { setupterm(); v[0] = "llvm-config-14"; return execvp(v[0], v); }\n' > ~/c.c
  gcc ~/c.c ~/compat/libtinfo.so.5.0 -o ~/clang+llvm/bin/llvm-config && rm ~/c.c
cases:
  missing-libtinfo:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: 'error while loading shared libraries: libtinfo'
    names: libtinfo|llvm-config
  fixed:
    command: cmake -S . -B build -DLLVM_ROOT_DIR=$(llvm-config-14 --prefix)
    then: cmake --build build
    expect: pass
  compat-library-on-path:
    env:
      LD_LIBRARY_PATH: $HOME/compat
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
