about: The project links LLVM components, but this LLVM ships only the one shared library, as on openSUSE. https://github.com/klee/klee/issues/1581
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(pathfinder C CXX)
    set(CMAKE_CXX_STANDARD 17)
    find_package(LLVM REQUIRED CONFIG)
    include_directories(SYSTEM ${LLVM_INCLUDE_DIRS})
    add_subdirectory(lib/Basic)
    add_executable(case-gen tools/case-gen.cpp)
    target_link_libraries(case-gen PRIVATE pfBasic)
  lib/Basic/CMakeLists.txt: |
    add_library(pfBasic Report.cpp)
    llvm_map_components_to_libnames(llvm_libs support)
    target_link_libraries(pfBasic PRIVATE ${llvm_libs})
  lib/Basic/Report.cpp: |
    #include "llvm/Support/raw_ostream.h"
    void report() { llvm::outs() << "ok\n"; }
  tools/case-gen.cpp: |
    void report();
    int main() { report(); }
  opt/llvm/lib/cmake/llvm/LLVMConfig.cmake: |
    get_filename_component(LLVM_INSTALL_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../../.." REALPATH)
    set(LLVM_VERSION_MAJOR 14)
    set(LLVM_VERSION_MINOR 0)
    set(LLVM_VERSION_PATCH 6)
    set(LLVM_PACKAGE_VERSION 14.0.6)
    set(LLVM_ENABLE_RTTI ON)
    set(LLVM_TARGETS_TO_BUILD X86)
    set(LLVM_INCLUDE_DIRS "${LLVM_INSTALL_PREFIX}/include")
    set(LLVM_LIBRARY_DIR "${LLVM_INSTALL_PREFIX}/lib")
    set(LLVM_LIBRARY_DIRS "${LLVM_LIBRARY_DIR}")
    set(LLVM_CMAKE_DIR "${LLVM_INSTALL_PREFIX}/lib/cmake/llvm")
    set(LLVM_LINK_LLVM_DYLIB ON)
    set(LLVM_AVAILABLE_LIBS LLVMDemangle;LLVMSupport;LLVMCore;LLVM)
    add_library(LLVM SHARED IMPORTED)
    set_target_properties(LLVM PROPERTIES IMPORTED_LOCATION "${LLVM_INSTALL_PREFIX}/lib/libLLVM-14.so")
    set_property(GLOBAL PROPERTY LLVM_TARGETS_CONFIGURED On)
    include(${LLVM_CMAKE_DIR}/LLVM-Config.cmake)
setup: |
  from=/usr/lib/llvm-14
  ln -s $from/include opt/llvm/include
  ln -s $(realpath $from/lib/libLLVM-14.so) opt/llvm/lib/libLLVM-14.so
  cp $from/lib/cmake/llvm/LLVM-Config.cmake opt/llvm/lib/cmake/llvm/
cases:
  as-reported:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/opt/llvm
    then: cmake --build build && build/case-gen
    expect: block
    symptom: cannot find -lLLVMSupport
    names: LLVMSupport|component|DYLIB
  fixed:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/opt/llvm
    then: cmake --build build && build/case-gen
    files:
      lib/Basic/CMakeLists.txt: |
        add_library(pfBasic Report.cpp)
        if(LLVM_LINK_LLVM_DYLIB)
          set(llvm_libs LLVM)
        else()
          llvm_map_components_to_libnames(llvm_libs support)
        endif()
        target_link_libraries(pfBasic PRIVATE ${llvm_libs})
    expect: pass
  near-miss:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=/usr/lib/llvm-14
    then: cmake --build build && build/case-gen
    expect: pass
