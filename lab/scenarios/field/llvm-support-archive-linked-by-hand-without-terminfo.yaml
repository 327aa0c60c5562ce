about: A code generator lists LLVM's archives and their system libraries by hand. This LLVM was built with terminal support, so its
  Support archive also needs libtinfo. https://github.com/AxioDL/metaforce/issues/26
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(reflect C CXX)
    set(CMAKE_CXX_STANDARD 17)
    set(LLVM_ROOT_DIR "" CACHE PATH "Where LLVM is installed")
    find_library(SUPPORT_LIB LLVMSupport HINTS ${LLVM_ROOT_DIR}/lib)
    find_library(DEMANGLE_LIB LLVMDemangle HINTS ${LLVM_ROOT_DIR}/lib)
    set(LLVM_LIBS ${SUPPORT_LIB} ${DEMANGLE_LIB} z pthread dl)
    add_executable(reflect main.cpp)
    target_include_directories(reflect PRIVATE ${LLVM_ROOT_DIR}/include)
    target_link_libraries(reflect ${LLVM_LIBS})
  main.cpp: |
    #include <llvm/Support/raw_ostream.h>
    int main() { llvm::outs() << "ready\n"; }
cases:
  no-tinfo:
    command: cmake -S . -B build -DLLVM_ROOT_DIR=/usr/lib/llvm-14
    then: cmake --build build
    expect: block
    symptom: undefined reference to .*(set_curterm|setupterm)
    names: (?i)tinfo|terminfo|curses|curterm|setupterm|system-libs
  tinfo-added:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(reflect C CXX)
        set(CMAKE_CXX_STANDARD 17)
        set(LLVM_ROOT_DIR "" CACHE PATH "Where LLVM is installed")
        find_library(SUPPORT_LIB LLVMSupport HINTS ${LLVM_ROOT_DIR}/lib)
        find_library(DEMANGLE_LIB LLVMDemangle HINTS ${LLVM_ROOT_DIR}/lib)
        set(LLVM_LIBS ${SUPPORT_LIB} ${DEMANGLE_LIB} z tinfo pthread dl)
        add_executable(reflect main.cpp)
        target_include_directories(reflect PRIVATE ${LLVM_ROOT_DIR}/include)
        target_link_libraries(reflect ${LLVM_LIBS})
    command: cmake -S . -B build -DLLVM_ROOT_DIR=/usr/lib/llvm-14
    then: cmake --build build
    expect: pass
  shared-llvm:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(reflect C CXX)
        set(CMAKE_CXX_STANDARD 17)
        set(LLVM_ROOT_DIR "" CACHE PATH "Where LLVM is installed")
        find_library(SUPPORT_LIB LLVM-14 HINTS ${LLVM_ROOT_DIR}/lib)
        find_library(DEMANGLE_LIB LLVMDemangle HINTS ${LLVM_ROOT_DIR}/lib)
        set(LLVM_LIBS ${SUPPORT_LIB} ${DEMANGLE_LIB} z pthread dl)
        add_executable(reflect main.cpp)
        target_include_directories(reflect PRIVATE ${LLVM_ROOT_DIR}/include)
        target_link_libraries(reflect ${LLVM_LIBS})
    command: cmake -S . -B build -DLLVM_ROOT_DIR=/usr/lib/llvm-14
    then: cmake --build build
    expect: pass
