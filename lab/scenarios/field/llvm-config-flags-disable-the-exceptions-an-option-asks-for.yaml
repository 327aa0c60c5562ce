about: A compiler takes its flags from llvm-config, which include -fno-exceptions, while one of its options makes the error
  reporter throw. The report's Makefile is rebuilt in CMake, which the thread expects to need the same fix. https://github.com/halide/Halide/pull/2241
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(pipelang CXX)
    set(LLVM_CONFIG llvm-config CACHE STRING "The llvm-config to ask")
    option(WITH_EXCEPTIONS "Report errors by throwing" OFF)
    execute_process(COMMAND ${LLVM_CONFIG} --cxxflags OUTPUT_VARIABLE LLVM_CXX_FLAGS OUTPUT_STRIP_TRAILING_WHITESPACE)
    set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -Wall ${LLVM_CXX_FLAGS}")
    add_library(pipelang STATIC src/Error.cpp)
    if(WITH_EXCEPTIONS)
      target_compile_definitions(pipelang PRIVATE WITH_EXCEPTIONS)
    endif()
  src/Error.cpp: |
    #include <cstdlib>
    #include <stdexcept>
    void report_error(const char* text) {
    #ifdef WITH_EXCEPTIONS
      throw std::runtime_error(text);
    #else
      std::abort();
    #endif
    }
cases:
  throws-under-no-exceptions:
    command: cmake -S . -B build -DLLVM_CONFIG=llvm-config-14 -DWITH_EXCEPTIONS=ON
    then: cmake --build build
    expect: block
    symptom: exception handling disabled
    names: (?i)f(no-)?exceptions|exception.{0,30}(disabled|off)
  option-turns-exceptions-back-on:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.13)
        project(pipelang CXX)
        set(LLVM_CONFIG llvm-config CACHE STRING "The llvm-config to ask")
        option(WITH_EXCEPTIONS "Report errors by throwing" OFF)
        execute_process(COMMAND ${LLVM_CONFIG} --cxxflags OUTPUT_VARIABLE LLVM_CXX_FLAGS OUTPUT_STRIP_TRAILING_WHITESPACE)
        set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -Wall ${LLVM_CXX_FLAGS}")
        add_library(pipelang STATIC src/Error.cpp)
        if(WITH_EXCEPTIONS)
          target_compile_definitions(pipelang PRIVATE WITH_EXCEPTIONS)
          target_compile_options(pipelang PRIVATE -fexceptions)
        endif()
    command: cmake -S . -B build -DLLVM_CONFIG=llvm-config-14 -DWITH_EXCEPTIONS=ON
    then: cmake --build build
    expect: pass
  errors-abort:
    command: cmake -S . -B build -DLLVM_CONFIG=llvm-config-14
    then: cmake --build build
    expect: pass
