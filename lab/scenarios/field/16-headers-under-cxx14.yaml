about: A tool pins C++14 and takes its include folder from llvm-config. The headers of LLVM 16 need C++17. https://github.com/RTEMS/rtems-tools/pull/4
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(record CXX)
    set(RECORD_STD 14 CACHE STRING "C++ standard")
    set(LLVM_CONFIG llvm-config CACHE STRING "Which llvm-config")
    execute_process(COMMAND ${LLVM_CONFIG} --includedir OUTPUT_VARIABLE llvm_inc OUTPUT_STRIP_TRAILING_WHITESPACE)
    execute_process(COMMAND ${LLVM_CONFIG} --libfiles OUTPUT_VARIABLE llvm_lib OUTPUT_STRIP_TRAILING_WHITESPACE)
    add_executable(record record.cc)
    target_include_directories(record PRIVATE ${llvm_inc})
    target_compile_options(record PRIVATE -std=c++${RECORD_STD})
    target_link_libraries(record PRIVATE ${llvm_lib})
  record.cc: |
    #include <llvm/ADT/StringRef.h>
    int main() { return llvm::StringRef("trace").size() != 5; }
cases:
  llvm-16:
    command: cmake -S . -B build -DLLVM_CONFIG=llvm-config-16
    then: cmake --build build && build/record
    expect: block
    symptom: 'error: .*(optional|string_view|_v)'
    names: \+\+ ?1[47]|standard|RECORD_STD
  llvm-16-cxx17:
    command: cmake -S . -B build -DLLVM_CONFIG=llvm-config-16 -DRECORD_STD=17
    then: cmake --build build && build/record
    expect: pass
  llvm-14:
    command: cmake -S . -B build -DLLVM_CONFIG=llvm-config-14
    then: cmake --build build && build/record
    expect: pass
