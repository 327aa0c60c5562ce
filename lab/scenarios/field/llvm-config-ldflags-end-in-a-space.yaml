about: The output of llvm-config --ldflags ends in a space. The project does not strip it and hands the text to target_link_libraries,
  which CMake refuses. https://github.com/jeaye/color_coded/issues/149
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(highlighter CXX)
    include(cmake/llvm.cmake)
    add_executable(highlighter src/main.cpp)
    target_include_directories(highlighter PRIVATE ${LLVM_INCLUDEDIR})
    target_link_libraries(highlighter ${LLVM_LDFLAGS} ${LLVM_LIBS})
  cmake/llvm.cmake: |
    find_program(LLVM_CONFIG llvm-config)
    macro(ask_llvm variable option)
      execute_process(COMMAND ${LLVM_CONFIG} ${option} OUTPUT_VARIABLE ${variable})
      string(REPLACE "\n" "" ${variable} "${${variable}}")
    endmacro()
    ask_llvm(LLVM_INCLUDEDIR --includedir)
    ask_llvm(LLVM_LDFLAGS --ldflags)
    ask_llvm(LLVM_LIBS --libs)
  src/main.cpp: |
    #include <llvm-c/Core.h>
    int main() { LLVMContextDispose(LLVMContextCreate()); }
cases:
  space-kept:
    command: cmake -S . -B build -DLLVM_CONFIG=/usr/bin/llvm-config-14
    then: cmake --build build && build/highlighter
    expect: block
    symptom: leading\s+or\s+trailing\s+whitespace
    names: (?i)white.?space|trailing|CMP0004|\bstrip
  stripped:
    files:
      cmake/llvm.cmake: |
        find_program(LLVM_CONFIG llvm-config)
        macro(ask_llvm variable option)
          execute_process(COMMAND ${LLVM_CONFIG} ${option} OUTPUT_VARIABLE ${variable})
          string(STRIP "${${variable}}" ${variable})
        endmacro()
        ask_llvm(LLVM_INCLUDEDIR --includedir)
        ask_llvm(LLVM_LDFLAGS --ldflags)
        ask_llvm(LLVM_LIBS --libs)
    command: cmake -S . -B build -DLLVM_CONFIG=/usr/bin/llvm-config-14
    then: cmake --build build && build/highlighter
    expect: pass
  split-into-a-list:
    files:
      cmake/llvm.cmake: |
        find_program(LLVM_CONFIG llvm-config)
        macro(ask_llvm variable option)
          execute_process(COMMAND ${LLVM_CONFIG} ${option} OUTPUT_VARIABLE ${variable})
          string(REPLACE "\n" "" ${variable} "${${variable}}")
        endmacro()
        ask_llvm(LLVM_INCLUDEDIR --includedir)
        ask_llvm(LLVM_LDFLAGS --ldflags)
        ask_llvm(LLVM_LIBS --libs)
        separate_arguments(LLVM_LDFLAGS UNIX_COMMAND "${LLVM_LDFLAGS}")
    command: cmake -S . -B build -DLLVM_CONFIG=/usr/bin/llvm-config-14
    then: cmake --build build && build/highlighter
    expect: pass
