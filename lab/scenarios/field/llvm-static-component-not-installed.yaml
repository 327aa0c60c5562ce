about: A program links LLVMSupport by name. The distribution keeps LLVM's archives in a separate package, and only the shared
  library is installed. https://github.com/lldb-tools/lldb-mi/pull/4
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(dbg-mi C CXX)
    set(CMAKE_CXX_STANDARD 14)
    find_package(LLVM REQUIRED CONFIG)
    include_directories(${LLVM_INCLUDE_DIRS})
    link_directories(${LLVM_LIBRARY_DIRS})
    add_subdirectory(src)
  src/CMakeLists.txt: |
    add_executable(dbg-mi Driver.cpp)
    target_link_libraries(dbg-mi LLVMSupport pthread)
  src/Driver.cpp: |
    #include <llvm/Support/Path.h>
    int main(int, char** argv) { return llvm::sys::path::filename(argv[0]).empty(); }
  usr/lib/cmake/llvm/LLVMConfig.cmake: |
    get_filename_component(LLVM_INSTALL_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
    set(LLVM_VERSION_MAJOR 14)
    set(LLVM_VERSION_MINOR 0)
    set(LLVM_VERSION_PATCH 6)
    set(LLVM_PACKAGE_VERSION 14.0.6)
    set(LLVM_AVAILABLE_LIBS LLVMDemangle;LLVMSupport;LLVM)
    set(LLVM_LINK_LLVM_DYLIB ON)
    set(LLVM_ENABLE_RTTI ON)
    set(LLVM_INCLUDE_DIRS "${LLVM_INSTALL_PREFIX}/include")
    set(LLVM_LIBRARY_DIRS "${LLVM_INSTALL_PREFIX}/lib")
    add_library(LLVM SHARED IMPORTED)
    set_target_properties(LLVM PROPERTIES IMPORTED_LOCATION "${LLVM_INSTALL_PREFIX}/lib/libLLVM-14.so")
    include("${CMAKE_CURRENT_LIST_DIR}/LLVMStaticExports.cmake" OPTIONAL)
setup: |
  ln -s /usr/lib/llvm-14/include usr/include
  ln -s /usr/lib/llvm-14/lib/libLLVM-14.so usr/lib
cases:
  archives-absent:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/usr
    then: cmake --build build && build/src/dbg-mi
    expect: block
    symptom: cannot find -lLLVMSupport
    names: LLVMSupport
  fixed:
    setup: sed -i 's/LLVMSupport/LLVM/' src/CMakeLists.txt
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/usr
    then: cmake --build build && build/src/dbg-mi
    expect: pass
  static-package-installed:
    files:
      usr/lib/cmake/llvm/LLVMStaticExports.cmake: |
        add_library(LLVMSupport STATIC IMPORTED)
        set_target_properties(LLVMSupport PROPERTIES
          IMPORTED_LOCATION "${LLVM_INSTALL_PREFIX}/lib/libLLVMSupport.a"
          INTERFACE_LINK_LIBRARIES "${LLVM_INSTALL_PREFIX}/lib/libLLVMDemangle.a;tinfo;z")
    setup: ln -s /usr/lib/llvm-14/lib/libLLVM{Support,Demangle}.a usr/lib
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/usr
    then: cmake --build build && build/src/dbg-mi
    expect: pass
