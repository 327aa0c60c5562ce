about: CI installs LLVM's release binaries, which have no RTTI, and a compiler driver built with RTTI declares llvm::cl
  options. https://github.com/aminya/setup-cpp/issues/122
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(toyc C CXX)
    set(CMAKE_CXX_STANDARD 17)
    find_package(LLVM REQUIRED CONFIG)
    add_executable(toyc driver.cpp)
    target_include_directories(toyc SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
    target_link_libraries(toyc PRIVATE LLVMSupport)
  driver.cpp: |
    #include <llvm/Support/CommandLine.h>
    enum Stage { Parse, Emit };
    static llvm::cl::opt<Stage> stage("stop-after", llvm::cl::values(clEnumVal(Parse, "parse"), clEnumVal(Emit, "emit")));
    int main(int argc, char** argv) { return !llvm::cl::ParseCommandLineOptions(argc, argv); }
setup: |
  real=$(llvm-config-14 --libdir)
  mkdir -p ~/llvm/lib ~/llvm/bin
  ln -s "$(llvm-config-14 --includedir)" ~/llvm/include
  cp $real/libLLVMDemangle.a ~/llvm/lib/
  # An LLVM without RTTI: the real support library, with its type information hidden under other names.
  nm $real/libLLVMSupport.a 2>/dev/null | awk '$NF ~ /^_ZTIN4llvm/ {print $NF, "hidden" $NF}' | sort -u > ~/map
  objcopy --redefine-syms=$HOME/map $real/libLLVMSupport.a ~/llvm/lib/libLLVMSupport.a
  mkdir -p ~/llvm/lib/cmake/llvm && cat > ~/llvm/lib/cmake/llvm/LLVMConfig.cmake <<'END'
  get_filename_component(LLVM_INSTALL_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../../.." REALPATH)
  set(LLVM_PACKAGE_VERSION 14.0.6)
  set(LLVM_VERSION_MAJOR 14)
  set(LLVM_ENABLE_RTTI OFF)
  set(LLVM_AVAILABLE_LIBS LLVMSupport LLVMDemangle)
  set(LLVM_INCLUDE_DIRS "${LLVM_INSTALL_PREFIX}/include")
  foreach(_lib ${LLVM_AVAILABLE_LIBS})
    add_library(${_lib} STATIC IMPORTED)
    set_property(TARGET ${_lib} PROPERTY IMPORTED_LOCATION "${LLVM_INSTALL_PREFIX}/lib/lib${_lib}.a")
  endforeach()
  set_property(TARGET LLVMSupport PROPERTY INTERFACE_LINK_LIBRARIES LLVMDemangle z tinfo)
  END
cases:
  release-binaries:
    env:
      LLVM_DIR: $HOME/llvm
    command: cmake -S . -B build
    then: cmake --build build && build/toyc
    expect: block
    symptom: undefined reference to .typeinfo for llvm::cl
    names: RTTI
  project-without-rtti:
    env:
      LLVM_DIR: $HOME/llvm
      CXXFLAGS: -fno-rtti
    command: cmake -S . -B build
    then: cmake --build build && build/toyc
    expect: pass
  distributions-llvm:
    env:
      LLVM_DIR: $HOME/llvm
    command: cmake -S . -B build -DLLVM_DIR=$(llvm-config-14 --cmakedir)
    then: cmake --build build && build/toyc
    expect: pass
  option-under-a-macro-that-is-off:
    env:
      LLVM_DIR: $HOME/llvm
    files:
      driver.cpp: |
        #include <llvm/Support/ErrorHandling.h>
        #ifdef WITH_OPTIONS
        #include <llvm/Support/CommandLine.h>
        static llvm::cl::list<int> sizes("size");
        #endif
        int main() { llvm::remove_fatal_error_handler(); }
    command: cmake -S . -B build
    then: cmake --build build && build/toyc
    expect: pass
    may_warn: true
