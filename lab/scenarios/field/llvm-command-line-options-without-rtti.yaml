about: A tool uses LLVM's command line classes and is compiled with RTTI. The installed LLVM has none; the setup makes such an install
  from the real one. https://github.com/AFLplusplus/AFLplusplus/issues/1133
needs:
  - debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(shrink LANGUAGES CXX)
    set(CMAKE_CXX_STANDARD 17)
    string(APPEND CMAKE_CXX_FLAGS " -Wall")
    find_package(LLVM REQUIRED CONFIG)
    include_directories(${LLVM_INCLUDE_DIRS})
    add_definitions(-DNDEBUG ${LLVM_DEFINITIONS})
    add_subdirectory(src)
  src/CMakeLists.txt: |
    add_executable(shrink Shrink.cpp)
    target_link_libraries(shrink PRIVATE LLVMSupport)
  src/Shrink.cpp: |
    #include <llvm/Support/CommandLine.h>
    static llvm::cl::list<std::string> Inputs(llvm::cl::Positional);
    static llvm::cl::opt<bool> Edges("e");
    int main(int argc, char** argv) { return !llvm::cl::ParseCommandLineOptions(argc, argv); }
  llvm/lib/cmake/llvm/LLVMConfig.cmake: |
    get_filename_component(LLVM_INSTALL_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
    set(LLVM_VERSION_MAJOR 14)
    set(LLVM_VERSION_MINOR 0)
    set(LLVM_VERSION_PATCH 6)
    set(LLVM_PACKAGE_VERSION 14.0.6)
    set(LLVM_AVAILABLE_LIBS LLVMDemangle;LLVMSupport)
    set(LLVM_ENABLE_EH OFF)
    set(LLVM_ENABLE_RTTI OFF)
    set(LLVM_DEFINITIONS "-D_GNU_SOURCE -D__STDC_LIMIT_MACROS")
    set(LLVM_INCLUDE_DIRS "${LLVM_INSTALL_PREFIX}/include")
    set(LLVM_LIBRARY_DIRS "${LLVM_INSTALL_PREFIX}/lib")
    add_library(LLVMSupport STATIC IMPORTED)
    set_target_properties(LLVMSupport PROPERTIES
      IMPORTED_LOCATION "${LLVM_INSTALL_PREFIX}/lib/libLLVMSupport.a"
      INTERFACE_LINK_LIBRARIES "${LLVM_INSTALL_PREFIX}/lib/libLLVMDemangle.a;tinfo;z")
setup: |
  lib=/usr/lib/llvm-14/lib
  ln -s /usr/lib/llvm-14/include llvm/include
  ln -s $lib/libLLVMDemangle.a llvm/lib
  nm $lib/libLLVMSupport.a 2>/dev/null | grep -o '_ZTIN4llvm.*' | sort -u | sed 's/.*/& gone&/' > ~/renames
  objcopy --redefine-syms=$HOME/renames $lib/libLLVMSupport.a llvm/lib/libLLVMSupport.a
cases:
  with-rtti:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/llvm
    then: cmake --build build && build/src/shrink
    expect: block
    symptom: undefined reference to .typeinfo for llvm::cl
    names: RTTI|typeinfo
  fixed:
    setup: sed -i 's/ -Wall/ -Wall -fno-rtti/' CMakeLists.txt
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/llvm
    then: cmake --build build && build/src/shrink
    expect: pass
  only-classes-without-type-information:
    files:
      src/Shrink.cpp: |
        #include <llvm/Support/Path.h>
        int main(int, char** argv) { return llvm::sys::path::filename(argv[0]).empty(); }
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/llvm
    then: cmake --build build && build/src/shrink
    expect: pass
    may_warn: true
