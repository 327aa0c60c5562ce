about: A C runtime's JIT has a C++ file that includes a recent LLVM's headers while C++14 is in effect. In the report that
  is the Windows default; here it is set. https://github.com/wasm-micro-runtime/wasm-micro-runtime/pull/4269
needs:
- debian
files:
  mini/platforms/host/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.14)
    project(minivm C CXX)
    set(CMAKE_C_STANDARD 99)
    set(CMAKE_CXX_STANDARD 14)
    set(VM_ROOT ${CMAKE_CURRENT_SOURCE_DIR}/../../..)
    if(NOT DEFINED VM_BUILD_JIT)
      set(VM_BUILD_JIT 0)
    endif()
    include(${VM_ROOT}/scripts/runtime.cmake)
    add_library(vmlib ${VM_SOURCES})
    target_link_libraries(vmlib ${VM_LIBS})
    add_executable(minivm main.c)
    target_link_libraries(minivm vmlib)
  scripts/runtime.cmake: |
    set(VM_SOURCES ${VM_ROOT}/core/interp.c)
    if(VM_BUILD_JIT EQUAL 1)
      find_package(LLVM REQUIRED CONFIG)
      include_directories(${LLVM_INCLUDE_DIRS})
      add_definitions(${LLVM_DEFINITIONS})
      file(GLOB jit_sources ${VM_ROOT}/core/jit/*.c ${VM_ROOT}/core/jit/*.cpp)
      list(APPEND VM_SOURCES ${jit_sources})
      set(VM_LIBS LLVM)
    endif()
  core/interp.c: |
    int run(void) { return 0; }
  mini/platforms/host/main.c: |
    int run(void);
    int main(void) { return run(); }
  core/jit/extra.cpp: |
    #include <llvm-c/Core.h>
    #include <llvm/ADT/StringRef.h>
    extern "C" int is_entry(const char *s) { return llvm::StringRef(s) == "start"; }
cases:
  as-reported:
    command: cmake -S mini/platforms/host -B build -DVM_BUILD_JIT=1 -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm
    then: cmake --build build && build/minivm
    expect: block
    symptom: llvm/ADT/\S+ error
    names: \+\+ ?17|STANDARD.{0,4}17
  fixed:
    command: cmake -S mini/platforms/host -B build -DVM_BUILD_JIT=1 -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm
    then: cmake --build build && build/minivm
    files:
      mini/platforms/host/CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.14)
        project(minivm C CXX)
        set(CMAKE_C_STANDARD 99)
        set(CMAKE_CXX_STANDARD 17)
        set(VM_ROOT ${CMAKE_CURRENT_SOURCE_DIR}/../../..)
        if(NOT DEFINED VM_BUILD_JIT)
          set(VM_BUILD_JIT 0)
        endif()
        include(${VM_ROOT}/scripts/runtime.cmake)
        add_library(vmlib ${VM_SOURCES})
        target_link_libraries(vmlib ${VM_LIBS})
        add_executable(minivm main.c)
        target_link_libraries(minivm vmlib)
    expect: pass
  near-miss:
    command: cmake -S mini/platforms/host -B build -DVM_BUILD_JIT=1 -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build && build/minivm
    expect: pass
