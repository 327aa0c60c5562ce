about: The project takes any LLVM, but includes a legacy pass manager header that the installed release has dropped. The lab's 14 and
  16, and another such header, stand in for 16 and 17. https://github.com/lcompilers/lpython/issues/2657
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(snakec C CXX)
    set(CMAKE_CXX_STANDARD 17)
    set(WITH_LLVM no CACHE BOOL "LLVM back end")
    add_library(backend STATIC driver.cpp)
    if(WITH_LLVM)
      find_package(LLVM REQUIRED)
      add_library(ext::llvm INTERFACE IMPORTED)
      set_property(TARGET ext::llvm PROPERTY INTERFACE_INCLUDE_DIRECTORIES ${LLVM_INCLUDE_DIRS})
      set_property(TARGET ext::llvm PROPERTY INTERFACE_LINK_LIBRARIES LLVM)
      target_sources(backend PRIVATE codegen/evaluator.cpp)
      target_link_libraries(backend ext::llvm)
    endif()
  driver.cpp: |
    int drive() { return 0; }
  codegen/evaluator.cpp: |
    #include <llvm/Config/llvm-config.h>
    #include <llvm/Transforms/Coroutines.h>
    int major() { return LLVM_VERSION_MAJOR; }
cases:
  failing:
    command: cmake -S . -B build -DWITH_LLVM=yes -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm
    then: cmake --build build
    expect: block
    symptom: 'Coroutines\.h: No such file'
    names: Coroutines\.h|LLVM.{0,12}16
  fixed:
    command: cmake -S . -B build -DWITH_LLVM=yes -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build
    expect: pass
  include-behind-a-version-test:
    command: cmake -S . -B build -DWITH_LLVM=yes -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm
    then: cmake --build build
    files:
      codegen/evaluator.cpp: |
        #include <llvm/Config/llvm-config.h>
        #if LLVM_VERSION_MAJOR < 15
        #include <llvm/Transforms/Coroutines.h>
        #endif
        int major() { return LLVM_VERSION_MAJOR; }
    expect: pass
