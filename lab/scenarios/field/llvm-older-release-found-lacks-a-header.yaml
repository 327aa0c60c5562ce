about: The project asks for LLVM without a version. Of the installed releases CMake finds an old one, which lacks
  a header that the compiler includes. https://github.com/c3lang/c3c/issues/89
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.15)
    project(sprig C CXX)
    set(CMAKE_CXX_STANDARD 17)
    option(SPRIG_CROSS "Support other targets than the host" ON)
    find_package(LLVM REQUIRED CONFIG)
    message(STATUS "Using LLVM ${LLVM_PACKAGE_VERSION}")
    include_directories(${LLVM_INCLUDE_DIRS})
    add_subdirectory(src)
  src/CMakeLists.txt: |
    add_executable(sprigc main.c target.cpp)
    target_link_libraries(sprigc PRIVATE LLVM)
    if(SPRIG_CROSS)
      target_compile_definitions(sprigc PRIVATE SPRIG_CROSS)
    endif()
  src/main.c: |
    int is_64_bit(const char*);
    int main(void) { return !is_64_bit("x86_64-pc-linux-gnu"); }
  src/backend.h: |
    #include <llvm/TargetParser/Triple.h>
  src/target.cpp: |
    #include "backend.h"
    extern "C" int is_64_bit(const char* name) { return llvm::Triple(name).isArch64Bit(); }
cases:
  old-release:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=/usr/lib/llvm-14
    then: cmake --build build && build/src/sprigc
    expect: block
    symptom: 'llvm/TargetParser/Triple.h: No such file'
    names: TargetParser|(?i:llvm)[- ]?14|LLVM_DIR
  new-release:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=/usr/lib/llvm-16
    then: cmake --build build && build/src/sprigc
    expect: pass
  old-release-and-both-spellings:
    files:
      src/backend.h: |
        #include <llvm/Config/llvm-config.h>
        #if LLVM_VERSION_MAJOR >= 16
        #include <llvm/TargetParser/Triple.h>
        #else
        #include <llvm/ADT/Triple.h>
        #endif
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=/usr/lib/llvm-14
    then: cmake --build build && build/src/sprigc
    expect: pass
