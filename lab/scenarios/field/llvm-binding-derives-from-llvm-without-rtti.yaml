about: A binding library derives from LLVM classes with RTTI on, against an LLVM built without it. The report is from macOS;
  --no-undefined gives the same strict link here. https://github.com/numba/llvmlite/pull/677
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(binding_ffi)
    set(CMAKE_CXX_STANDARD 14)
    find_package(LLVM REQUIRED CONFIG)
    include_directories(${LLVM_INCLUDE_DIRS})
    add_library(binding SHARED stream.cpp)
    target_link_libraries(binding LLVMSupport)
    # Undefined symbols are errors, as on macOS.
    set_property(TARGET binding APPEND_STRING PROPERTY LINK_FLAGS " -Wl,--no-undefined")
  stream.cpp: |
    #include "llvm/Support/raw_ostream.h"
    class HostStream : public llvm::raw_ostream {
      uint64_t at = 0;
      void write_impl(const char *, size_t n) override { at += n; }
      uint64_t current_pos() const override { return at; }
    };
    extern "C" void *binding_new_stream() { return new HostStream; }
  opt/llvm/lib/cmake/llvm/LLVMConfig.cmake: |
    get_filename_component(LLVM_INSTALL_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../../.." REALPATH)
    set(LLVM_VERSION_MAJOR 14)
    set(LLVM_VERSION_MINOR 0)
    set(LLVM_VERSION_PATCH 6)
    set(LLVM_PACKAGE_VERSION 14.0.6)
    set(LLVM_ENABLE_RTTI OFF)
    set(LLVM_TARGETS_TO_BUILD X86)
    set(LLVM_INCLUDE_DIRS "${LLVM_INSTALL_PREFIX}/include")
    set(LLVM_LIBRARY_DIR "${LLVM_INSTALL_PREFIX}/lib")
    set(LLVM_LIBRARY_DIRS "${LLVM_LIBRARY_DIR}")
    set(LLVM_CMAKE_DIR "${LLVM_INSTALL_PREFIX}/lib/cmake/llvm")
    set(LLVM_AVAILABLE_LIBS LLVMDemangle;LLVMSupport)
    add_library(LLVMSupport STATIC IMPORTED)
    set_target_properties(LLVMSupport PROPERTIES
      IMPORTED_LOCATION "${LLVM_INSTALL_PREFIX}/lib/libLLVMSupport.a"
      INTERFACE_LINK_LIBRARIES "${LLVM_INSTALL_PREFIX}/lib/libLLVMDemangle.a;tinfo;z")
setup: |
  from=/usr/lib/llvm-14
  ln -s $from/include opt/llvm/include
  ln -s $from/lib/libLLVMDemangle.a opt/llvm/lib/
  nm $from/lib/libLLVMSupport.a 2>/dev/null | grep -o '_ZTIN4llvm.*' | sort -u | awk '{print $1, "absent" $1}' > ~/map
  objcopy --redefine-syms=$HOME/map $from/lib/libLLVMSupport.a opt/llvm/lib/libLLVMSupport.a
cases:
  as-reported:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/opt/llvm
    then: cmake --build build && true
    expect: block
    symptom: 'undefined reference to .typeinfo for llvm::'
    names: RTTI|typeinfo
  fixed:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/opt/llvm
    then: cmake --build build && true
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.13)
        project(binding_ffi)
        set(CMAKE_CXX_STANDARD 14)
        find_package(LLVM REQUIRED CONFIG)
        include_directories(${LLVM_INCLUDE_DIRS})
        if(NOT LLVM_ENABLE_RTTI)
          set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -fno-rtti")
        endif()
        add_library(binding SHARED stream.cpp)
        target_link_libraries(binding LLVMSupport)
        # Undefined symbols are errors, as on macOS.
        set_property(TARGET binding APPEND_STRING PROPERTY LINK_FLAGS " -Wl,--no-undefined")
    expect: pass
  near-miss:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/opt/llvm
    then: cmake --build build && true
    env:
      CXXFLAGS: -O1 -fno-rtti
    expect: pass
