about: An OpenCL front end initialises every back end that the distribution's LLVM was built with, but links only the x86
  one, with --no-undefined. https://github.com/intel/opencl-clang/issues/417
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(kernel-frontend C CXX)
    set(CMAKE_CXX_STANDARD 17)
    find_package(LLVM REQUIRED CONFIG)
    set(FRONTEND_TARGETS X86 CACHE STRING "LLVM back ends to link")
    list(TRANSFORM FRONTEND_TARGETS APPEND Info OUTPUT_VARIABLE infos)
    llvm_map_components_to_libnames(llvm_libs Support ${infos})
    add_library(kernel-frontend SHARED frontend.cpp)
    target_include_directories(kernel-frontend SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
    target_link_libraries(kernel-frontend PRIVATE ${llvm_libs})
    target_link_options(kernel-frontend PRIVATE -Wl,--no-undefined)
  frontend.cpp: |
    #include <llvm/Support/TargetSelect.h>
    void frontend_initialize() { llvm::InitializeAllTargetInfos(); }
cases:
  x86-only:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build
    expect: block
    symptom: undefined reference to .LLVMInitializeAArch64
    names: LLVMInitialize|InitializeAll|AllTargets|AArch64|component
  all-back-ends:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.13)
        project(kernel-frontend C CXX)
        set(CMAKE_CXX_STANDARD 17)
        find_package(LLVM REQUIRED CONFIG)
        set(FRONTEND_TARGETS X86 CACHE STRING "LLVM back ends to link")
        list(TRANSFORM FRONTEND_TARGETS APPEND Info OUTPUT_VARIABLE infos)
        llvm_map_components_to_libnames(llvm_libs Support AllTargetsInfos)
        add_library(kernel-frontend SHARED frontend.cpp)
        target_include_directories(kernel-frontend SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
        target_link_libraries(kernel-frontend PRIVATE ${llvm_libs})
        target_link_options(kernel-frontend PRIVATE -Wl,--no-undefined)
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build
    expect: pass
  only-x86-initialised:
    files:
      frontend.cpp: |
        #include <llvm/Support/TargetSelect.h>
        void frontend_initialize() { LLVMInitializeX86TargetInfo(); }
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build
    expect: pass
