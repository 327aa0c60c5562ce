about: The project claims CMake 3.5 but gives execute_process a keyword from 3.19, so an older CMake stops halfway.
  https://github.com/morganstanley/hobbes/pull/503
needs:
- cmake-3.16
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(jitlang C)
    find_program(llvm_config NAMES llvm-config-14 llvm-config)
    execute_process(COMMAND ${llvm_config} --includedir
      OUTPUT_VARIABLE llvm_includes
      OUTPUT_STRIP_TRAILING_WHITESPACE
      COMMAND_ERROR_IS_FATAL ANY)
    include_directories(SYSTEM ${llvm_includes})
    add_executable(repl repl.c)
  repl.c: |
    #include <llvm/Config/llvm-config.h>
    int main(void) { return LLVM_VERSION_MAJOR < 12; }
cases:
  cmake-3-16:
    env:
      PATH: $LAB/cmake-3.16/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: unknown argument "COMMAND_ERROR_IS_FATAL"
    names: COMMAND_ERROR_IS_FATAL|3\.19
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.19)
        project(jitlang C)
        find_program(llvm_config NAMES llvm-config-14 llvm-config)
        execute_process(COMMAND ${llvm_config} --includedir
          OUTPUT_VARIABLE llvm_includes
          OUTPUT_STRIP_TRAILING_WHITESPACE
          COMMAND_ERROR_IS_FATAL ANY)
        include_directories(SYSTEM ${llvm_includes})
        add_executable(repl repl.c)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  keyword-only-where-known:
    env:
      PATH: $LAB/cmake-3.16/bin:$PATH
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.5)
        project(jitlang C)
        find_program(llvm_config NAMES llvm-config-14 llvm-config)
        if(CMAKE_VERSION VERSION_GREATER_EQUAL 3.19)
          set(strict COMMAND_ERROR_IS_FATAL ANY)
        endif()
        execute_process(COMMAND ${llvm_config} --includedir
          OUTPUT_VARIABLE llvm_includes
          OUTPUT_STRIP_TRAILING_WHITESPACE
          ${strict})
        include_directories(SYSTEM ${llvm_includes})
        add_executable(repl repl.c)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
