about: >
  A binding generator takes its flags from llvm_update_compile_flags, which adds -fno-exceptions
  unless told otherwise. The generator's option parser throws and catches.
  https://github.com/commonqt/commonqt5/issues/4
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(bindgen C CXX)
    set(CMAKE_CXX_STANDARD 17)
    find_package(LLVM REQUIRED CONFIG)
    list(APPEND CMAKE_MODULE_PATH ${LLVM_CMAKE_DIR})
    include(AddLLVM)
    include_directories(SYSTEM ${LLVM_INCLUDE_DIRS})
    add_subdirectory(generator)
  generator/CMakeLists.txt: |
    add_executable(bindgen main.cpp options.cpp)
    llvm_update_compile_flags(bindgen)
    target_link_libraries(bindgen PRIVATE LLVM)
  generator/options.cpp: |
    #include <string>
    int job_count(const char* text) {
      try {
        return std::stoi(text);
      } catch (const std::exception& problem) {
        return problem.what() ? 1 : 0;
      }
    }
  generator/main.cpp: |
    #include <llvm-c/Core.h>
    int job_count(const char*);
    int main() { LLVMContextDispose(LLVMContextCreate()); return job_count("many") != 1; }
cases:
  helper-on-the-whole-tool:
    command: &cmd cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: &run cmake --build build && build/generator/bindgen
    expect: block
    symptom: exception handling disabled
    names: (?i)exceptions|LLVM_REQUIRES_EH|LLVM_ENABLE_EH|llvm_update_compile_flags
  tool-asks-for-exceptions:
    files:
      generator/CMakeLists.txt: |
        set(LLVM_REQUIRES_EH ON)
        set(LLVM_REQUIRES_RTTI ON)
        add_executable(bindgen main.cpp options.cpp)
        llvm_update_compile_flags(bindgen)
        target_link_libraries(bindgen PRIVATE LLVM)
    command: *cmd
    then: *run
    expect: pass
  parser-is-a-separate-library:
    files:
      generator/CMakeLists.txt: |
        add_library(options STATIC options.cpp)
        add_executable(bindgen main.cpp)
        llvm_update_compile_flags(bindgen)
        target_link_libraries(bindgen PRIVATE options LLVM)
    command: *cmd
    then: *run
    expect: pass
