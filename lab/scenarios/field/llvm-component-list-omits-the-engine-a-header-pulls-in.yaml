about: >
  A virtual machine includes MCJIT.h, which refers to LLVMLinkInMCJIT merely by being included. The
  list of static LLVM components it links does not have mcjit.
  https://github.com/eunomia-bpf/bpftime/issues/268
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(filtervm C CXX)
    set(CMAKE_CXX_STANDARD 17)
    option(VM_SHARED_LLVM "Link libLLVM instead of its components" OFF)
    set(VM_EXTRA_COMPONENTS "" CACHE STRING "More LLVM components to link")
    find_package(LLVM REQUIRED CONFIG)
    add_subdirectory(vm)
    add_executable(vm-example example/main.cpp)
    target_link_libraries(vm-example PRIVATE filtervm)
  vm/CMakeLists.txt: |
    if(VM_SHARED_LLVM)
      set(LLVM_LIBS LLVM)
    else()
      llvm_map_components_to_libnames(LLVM_LIBS core support executionengine ${VM_EXTRA_COMPONENTS})
    endif()
    add_library(filtervm STATIC context.cpp)
    target_include_directories(filtervm SYSTEM PUBLIC ${LLVM_INCLUDE_DIRS})
    target_link_libraries(filtervm PUBLIC ${LLVM_LIBS})
  vm/context.cpp: |
    #include <llvm/ExecutionEngine/MCJIT.h>
    #include <llvm/IR/LLVMContext.h>
    int vm_start() { llvm::LLVMContext context; return 0; }
  example/main.cpp: |
    int vm_start();
    int main() { return vm_start(); }
cases:
  engine-not-listed:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: &run cmake --build build && build/vm-example
    expect: block
    symptom: undefined reference to .LLVMLinkInMCJIT
    names: (?i)mcjit
  engine-listed:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm -DVM_EXTRA_COMPONENTS=mcjit
    then: *run
    expect: pass
  shared-llvm:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm -DVM_SHARED_LLVM=ON
    then: *run
    expect: pass
