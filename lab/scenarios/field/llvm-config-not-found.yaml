about: A compiler looks for llvm-config by one name and runs whatever the search gave. The wanted LLVM is only in a build folder that
  is not on PATH, so the command fails and configuration stops. https://github.com/jckarter/clay/issues/496
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(loam)
    if(LLVM_DIR)
      find_program(LLVM_CONFIG llvm-config PATHS ${LLVM_DIR}/bin NO_DEFAULT_PATH)
    else()
      find_program(LLVM_CONFIG llvm-config-3.2)
    endif()
    function(query out)
      execute_process(COMMAND ${LLVM_CONFIG} ${ARGN} RESULT_VARIABLE status
        OUTPUT_VARIABLE text OUTPUT_STRIP_TRAILING_WHITESPACE)
      if(NOT status EQUAL 0)
        message(FATAL_ERROR "Could not run ${LLVM_CONFIG}")
      endif()
      set(${out} "${text}" PARENT_SCOPE)
    endfunction()
    query(LLVM_INCLUDES --includedir)
    query(LLVM_LIBDIR --libdir)
    query(LLVM_LIBS --libs support)
    include_directories(${LLVM_INCLUDES})
    link_directories(${LLVM_LIBDIR})
    add_executable(loam main.cpp)
    target_link_libraries(loam ${LLVM_LIBS})
  main.cpp: |
    #include <llvm-c/ErrorHandling.h>
    int main() { LLVMResetFatalErrorHandler(); }
setup: |
  mkdir -p ~/llvm-build/bin
  ln -s "$(llvm-config-14 --bindir)/llvm-config" ~/llvm-build/bin/
cases:
  no-hint:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: LLVM_CONFIG-NOTFOUND
    names: llvm.config
  tool-named:
    command: cmake -S . -B build -DLLVM_CONFIG=$HOME/llvm-build/bin/llvm-config
    then: cmake --build build
    expect: pass
  prefix-named:
    command: cmake -S . -B build -DLLVM_DIR=$HOME/llvm-build
    then: cmake --build build
    expect: pass
