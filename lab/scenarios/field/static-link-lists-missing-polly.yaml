about: A tensor compiler links every file that llvm-config lists for a static link. The distribution's list includes the Polly
  archives, which ship in a package that is not installed. https://github.com/apache/tvm/issues/17569
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(loom C CXX)
    set(CMAKE_CXX_STANDARD 17)
    if(EXISTS ${CMAKE_BINARY_DIR}/config.cmake)
      include(${CMAKE_BINARY_DIR}/config.cmake)
    endif()
    add_library(loom SHARED src/target.cc)
    if(USE_LLVM)
      include(cmake/utils/FindLLVM.cmake)
      locate_llvm("${USE_LLVM}")
      target_include_directories(loom SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
      target_link_libraries(loom PRIVATE ${LLVM_LIBS})
    endif()
  cmake/utils/FindLLVM.cmake: |
    macro(locate_llvm setting)
      separate_arguments(llvm_config UNIX_COMMAND "${setting}")
      execute_process(COMMAND ${llvm_config} --includedir OUTPUT_VARIABLE LLVM_INCLUDE_DIRS OUTPUT_STRIP_TRAILING_WHITESPACE)
      execute_process(COMMAND ${llvm_config} --libfiles OUTPUT_VARIABLE llvm_files OUTPUT_STRIP_TRAILING_WHITESPACE)
      execute_process(COMMAND ${llvm_config} --system-libs OUTPUT_VARIABLE llvm_system OUTPUT_STRIP_TRAILING_WHITESPACE)
      separate_arguments(LLVM_LIBS UNIX_COMMAND "${llvm_files} ${llvm_system}")
    endmacro()
  src/target.cc: |
    #include <llvm-c/Core.h>
    void* new_context() { return LLVMContextCreate(); }
  build/config.cmake: |
    set(USE_CUDA OFF)
    set(USE_LLVM "llvm-config-14 --ignore-libllvm --link-static")
cases:
  static-everything:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: No rule to make target .*libPolly
    names: (?i)polly
  shared:
    files:
      build/config.cmake: |
        set(USE_CUDA OFF)
        set(USE_LLVM "llvm-config-14 --link-shared")
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  static-core-only:
    files:
      build/config.cmake: |
        set(USE_CUDA OFF)
        set(USE_LLVM "llvm-config-14 --ignore-libllvm --link-static core")
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
