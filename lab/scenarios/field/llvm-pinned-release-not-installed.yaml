about: A helper module requires one LLVM release, taken from a cache default. The machine has an older and a newer one, and
  LLVM's package accepts neither in its place. https://github.com/intel/intel-graphics-compiler/issues/376
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(gfx C CXX)
    include(cmake/Revision.cmake)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
    include(gfx_options)
    include(gfx_llvm)
    add_executable(shaderc main.cpp)
    target_include_directories(shaderc PRIVATE ${LLVM_INCLUDE_DIRS})
  cmake/gfx_options.cmake: |
    set(GFX_LLVM_VERSION "15.0.7" CACHE STRING "LLVM release to build against")
  cmake/gfx_llvm.cmake: |
    find_package(LLVM ${GFX_LLVM_VERSION} REQUIRED CONFIG)
    message(STATUS "LLVM ${LLVM_PACKAGE_VERSION}")
  main.cpp: |
    #include <llvm/Config/llvm-config.h>
    int main() { return LLVM_VERSION_MAJOR < 14; }
  cmake/Revision.cmake: |
    find_package(Git QUIET)
    set(SOURCE_REVISION "tarball")
    if(GIT_FOUND)
      execute_process(COMMAND ${GIT_EXECUTABLE} rev-parse --short HEAD WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
        RESULT_VARIABLE _rc OUTPUT_VARIABLE _rev ERROR_QUIET OUTPUT_STRIP_TRAILING_WHITESPACE)
      if(_rc EQUAL 0)
        set(SOURCE_REVISION "${_rev}")
      endif()
    endif()
    file(WRITE ${PROJECT_BINARY_DIR}/revision.h "#define REVISION \"${SOURCE_REVISION}\"\n")
cases:
  wants-15:
    command: cmake -S . -B build
    then: cmake --build build && build/shaderc
    expect: block
    symptom: compatible\s+with\s+requested\s+version
    names: LLVM
  wants-16:
    command: cmake -S . -B build -DGFX_LLVM_VERSION=16.0.6
    then: cmake --build build && build/shaderc
    expect: pass
  falls-back-to-any-release:
    files:
      cmake/gfx_llvm.cmake: |
        find_package(LLVM ${GFX_LLVM_VERSION} QUIET CONFIG)
        if(NOT LLVM_FOUND)
          find_package(LLVM REQUIRED CONFIG)
        endif()
        message(STATUS "LLVM ${LLVM_PACKAGE_VERSION}")
    command: cmake -S . -B build
    then: cmake --build build && build/shaderc
    expect: pass
  wrong-hint-is-searched-past:
    command: cmake -S . -B build -DGFX_LLVM_VERSION=14.0.0 -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm
    then: cmake --build build && build/shaderc
    expect: pass
    may_warn: true
