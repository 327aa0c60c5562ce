about: The library asks for the LLVM component "all", which against an installed LLVM does not bring the target libraries
  that define the LLVMInitialize functions. https://github.com/intel/opencl-clang/issues/188
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(clfront LANGUAGES C CXX)
    find_package(LLVM REQUIRED CONFIG)
    set(CMAKE_CXX_STANDARD 17)
    include_directories(${LLVM_INCLUDE_DIRS})
    llvm_map_components_to_libnames(CLFRONT_LINK_LIBS support all)
    add_library(clfront SHARED init.cpp)
    target_link_libraries(clfront PRIVATE ${CLFRONT_LINK_LIBS})
    target_link_options(clfront PRIVATE -Wl,-z,defs)
  init.cpp: |
    #include <llvm-c/Target.h>
    void init() { LLVMInitializeX86TargetInfo(); }
cases:
  all:
    command: cmake -S . -B build -DLLVM_DIR=$(llvm-config-14 --cmakedir)
    then: cmake --build build
    expect: block
    symptom: undefined reference to .LLVMInitialize
    names: LLVMInitialize|X86Info|component|\ball\b
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(clfront LANGUAGES C CXX)
        find_package(LLVM REQUIRED CONFIG)
        set(CMAKE_CXX_STANDARD 17)
        include_directories(${LLVM_INCLUDE_DIRS})
        llvm_map_components_to_libnames(CLFRONT_LINK_LIBS support X86Info)
        add_library(clfront SHARED init.cpp)
        target_link_libraries(clfront PRIVATE ${CLFRONT_LINK_LIBS})
        target_link_options(clfront PRIVATE -Wl,-z,defs)
    command: cmake -S . -B build -DLLVM_DIR=$(llvm-config-14 --cmakedir)
    then: cmake --build build
    expect: pass
  shared-llvm-too:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(clfront LANGUAGES C CXX)
        find_package(LLVM REQUIRED CONFIG)
        set(CMAKE_CXX_STANDARD 17)
        include_directories(${LLVM_INCLUDE_DIRS})
        llvm_map_components_to_libnames(CLFRONT_LINK_LIBS support all)
        add_library(clfront SHARED init.cpp)
        target_link_libraries(clfront PRIVATE LLVM ${CLFRONT_LINK_LIBS})
        target_link_options(clfront PRIVATE -Wl,-z,defs)
    command: cmake -S . -B build -DLLVM_DIR=$(llvm-config-14 --cmakedir)
    then: cmake --build build
    expect: pass
