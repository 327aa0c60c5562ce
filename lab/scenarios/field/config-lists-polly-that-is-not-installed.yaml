about: Static linking takes every file that llvm-config lists. The distribution's LLVM 14 lists the Polly archives, which
  are in a package that is not installed. https://github.com/uwsampl/SparseTIR/pull/88
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(tensorc C CXX)
    include(cmake/utils/FindLLVM.cmake)
    set(USE_LLVM OFF CACHE STRING "OFF, or an llvm-config command line")
    set(CMAKE_CXX_STANDARD 17)
    add_library(tensorc SHARED src/ir.cc)
    if(NOT "${USE_LLVM}" STREQUAL "OFF")
      find_llvm("${USE_LLVM}")
      target_sources(tensorc PRIVATE src/codegen_llvm.cc)
      target_include_directories(tensorc SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
      target_link_libraries(tensorc PRIVATE ${LLVM_LIBS})
    endif()
  cmake/utils/FindLLVM.cmake: |
    macro(find_llvm command)
      set(LLVM_CONFIG "${command}")
      separate_arguments(LLVM_CONFIG)
      execute_process(COMMAND ${LLVM_CONFIG} --includedir OUTPUT_VARIABLE LLVM_INCLUDE_DIRS OUTPUT_STRIP_TRAILING_WHITESPACE)
      execute_process(COMMAND ${LLVM_CONFIG} --libfiles OUTPUT_VARIABLE _files OUTPUT_STRIP_TRAILING_WHITESPACE)
      execute_process(COMMAND ${LLVM_CONFIG} --system-libs OUTPUT_VARIABLE _system OUTPUT_STRIP_TRAILING_WHITESPACE)
      string(STRIP "${_files} ${_system}" LLVM_LIBS)
      separate_arguments(LLVM_LIBS)
    endmacro()
  src/ir.cc: |
    int ir_version() { return 1; }
  src/codegen_llvm.cc: |
    #include <llvm-c/Core.h>
    void emit() { LLVMContextDispose(LLVMContextCreate()); }
cases:
  static:
    command: cmake -S . -B build "-DUSE_LLVM=llvm-config-14 --link-static"
    then: cmake --build build
    expect: block
    symptom: libPolly(ISL)?\.a
    names: (?i)polly
  shared:
    command: cmake -S . -B build "-DUSE_LLVM=llvm-config-14 --link-shared"
    then: cmake --build build
    expect: pass
  other-version-default-mode:
    command: cmake -S . -B build -DUSE_LLVM=llvm-config-16
    then: cmake --build build
    expect: pass
