about: The project's find module asks llvm-config for the old jit component, which this LLVM lacks. The library list comes back empty
  and the link fails. https://github.com/sys-bio/roadrunner/issues/344
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(odesim C CXX)
    list(APPEND CMAKE_MODULE_PATH ${CMAKE_SOURCE_DIR}/cmake)
    find_package(LLVM REQUIRED)
    include_directories(${LLVM_INCLUDE_DIRS})
    add_executable(odesim main.cpp)
    target_link_libraries(odesim ${LLVM_LIBRARIES})
  cmake/FindLLVM.cmake: |
    find_program(LLVM_CONFIG_EXECUTABLE NAMES llvm-config)
    function(ask out)
      execute_process(COMMAND ${LLVM_CONFIG_EXECUTABLE} ${ARGN} OUTPUT_VARIABLE text OUTPUT_STRIP_TRAILING_WHITESPACE)
      set(${out} "${text}" PARENT_SCOPE)
    endfunction()
    ask(LLVM_VERSION --version)
    ask(LLVM_INCLUDE_DIRS --includedir)
    ask(LLVM_LIBRARY_DIRS --libdir)
    set(engine jit)
    ask(LLVM_LIBRARIES --libfiles core ${engine} native)
    separate_arguments(LLVM_LIBRARIES)
    set(LLVM_FOUND TRUE)
  main.cpp: |
    #include <llvm-c/Core.h>
    int main() { LLVMContextDispose(LLVMContextCreate()); }
cases:
  failing:
    command: cmake -S . -B build
    then: cmake --build build && build/odesim
    expect: block
    symptom: 'unknown component name: jit'
    names: \bjit\b|component
  fixed:
    command: cmake -S . -B build
    then: cmake --build build && build/odesim
    files:
      cmake/FindLLVM.cmake: |
        find_program(LLVM_CONFIG_EXECUTABLE NAMES llvm-config)
        function(ask out)
          execute_process(COMMAND ${LLVM_CONFIG_EXECUTABLE} ${ARGN} OUTPUT_VARIABLE text OUTPUT_STRIP_TRAILING_WHITESPACE)
          set(${out} "${text}" PARENT_SCOPE)
        endfunction()
        ask(LLVM_VERSION --version)
        ask(LLVM_INCLUDE_DIRS --includedir)
        ask(LLVM_LIBRARY_DIRS --libdir)
        set(engine mcjit)
        ask(LLVM_LIBRARIES --libfiles core ${engine} native)
        separate_arguments(LLVM_LIBRARIES)
        set(LLVM_FOUND TRUE)
    expect: pass
  jit-only-for-ancient-llvm:
    command: cmake -S . -B build
    then: cmake --build build && build/odesim
    files:
      cmake/FindLLVM.cmake: |
        find_program(LLVM_CONFIG_EXECUTABLE NAMES llvm-config)
        function(ask out)
          execute_process(COMMAND ${LLVM_CONFIG_EXECUTABLE} ${ARGN} OUTPUT_VARIABLE text OUTPUT_STRIP_TRAILING_WHITESPACE)
          set(${out} "${text}" PARENT_SCOPE)
        endfunction()
        ask(LLVM_VERSION --version)
        ask(LLVM_INCLUDE_DIRS --includedir)
        ask(LLVM_LIBRARY_DIRS --libdir)
        set(engine jit)
        if(LLVM_VERSION VERSION_GREATER_EQUAL 3.6)
          set(engine mcjit)
        endif()
        ask(LLVM_LIBRARIES --libfiles core ${engine} native)
        separate_arguments(LLVM_LIBRARIES)
        set(LLVM_FOUND TRUE)
    expect: pass
