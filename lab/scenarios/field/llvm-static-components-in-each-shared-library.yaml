about: Each shared library of the analyser embeds the static components of the packaged LLVM, so their options are registered twice
  when the tool starts. https://github.com/secure-software-engineering/phasar/issues/57
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(flowscan C CXX)
    option(BUILD_SHARED_LIBS "Shared libraries" ON)
    find_package(LLVM REQUIRED CONFIG)
    include_directories(SYSTEM ${LLVM_INCLUDE_DIRS})
    llvm_map_components_to_libnames(llvm_libs core support)
    foreach(part db pointer)
      add_library(scan_${part} ${part}.cpp)
      target_link_libraries(scan_${part} PRIVATE ${llvm_libs})
    endforeach()
    add_executable(flowscan main.cpp)
    target_link_libraries(flowscan PRIVATE scan_db scan_pointer)
  db.cpp: |
    #include <llvm-c/Core.h>
    int open_db() { return !LLVMModuleCreateWithName("m"); }
  pointer.cpp: |
    #include <llvm-c/Core.h>
    int points_to() { return !LLVMModuleCreateWithName("m"); }
  main.cpp: |
    int open_db();
    int points_to();
    int main() { return open_db() + points_to(); }
cases:
  a-copy-in-each:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build && build/flowscan
    expect: block
    symptom: registered more than once
    names: more than once|twice|copies|static.*(libLLVM|shared|dylib)|(libLLVM|dylib|shared).*static
  dylib:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(flowscan C CXX)
        option(BUILD_SHARED_LIBS "Shared libraries" ON)
        find_package(LLVM REQUIRED CONFIG)
        include_directories(SYSTEM ${LLVM_INCLUDE_DIRS})
        llvm_map_components_to_libnames(llvm_libs core support)
        foreach(part db pointer)
          add_library(scan_${part} ${part}.cpp)
          target_link_libraries(scan_${part} PRIVATE LLVM)
        endforeach()
        add_executable(flowscan main.cpp)
        target_link_libraries(flowscan PRIVATE scan_db scan_pointer)
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build && build/flowscan
    expect: pass
  archives:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm -DBUILD_SHARED_LIBS=OFF
    then: cmake --build build && build/flowscan
    expect: pass
