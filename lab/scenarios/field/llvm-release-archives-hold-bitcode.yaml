about: A downloaded LLVM release has bitcode in its archives, and the system's older linker cannot read it. lld 14 stands
  in for Xcode's linker. https://github.com/llvm/llvm-project/issues/133580
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    project(mutator C CXX)
    find_package(LLVM REQUIRED CONFIG)
    add_executable(mutator main.cpp)
    target_link_libraries(mutator PRIVATE LLVMSupport)
  main.cpp: |
    namespace llvm { int hostCores(); }
    int main() { return llvm::hostCores() - 1; }
  opt/llvm/lib/cmake/llvm/LLVMConfig.cmake: |
    get_filename_component(LLVM_INSTALL_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../../.." REALPATH)
    set(LLVM_VERSION_MAJOR 19)
    set(LLVM_VERSION_MINOR 1)
    set(LLVM_VERSION_PATCH 7)
    set(LLVM_PACKAGE_VERSION 19.1.7)
    set(LLVM_ENABLE_RTTI ON)
    set(LLVM_TARGETS_TO_BUILD X86)
    set(LLVM_INCLUDE_DIRS "${LLVM_INSTALL_PREFIX}/include")
    set(LLVM_LIBRARY_DIR "${LLVM_INSTALL_PREFIX}/lib")
    set(LLVM_LIBRARY_DIRS "${LLVM_LIBRARY_DIR}")
    set(LLVM_CMAKE_DIR "${LLVM_INSTALL_PREFIX}/lib/cmake/llvm")
    set(LLVM_AVAILABLE_LIBS LLVMSupport)
    add_library(LLVMSupport STATIC IMPORTED)
    set_target_properties(LLVMSupport PROPERTIES IMPORTED_LOCATION "${LLVM_INSTALL_PREFIX}/lib/libLLVMSupport.a")
setup: |
  mkdir -p opt/llvm/include
  echo 'namespace llvm { int hostCores() { return 1; } }' > ~/Host.cpp
  clang++-19 -O2 -flto=thin -c ~/Host.cpp -o ~/Host.cpp.o
  llvm-ar-19 rcs opt/llvm/lib/libLLVMSupport.a ~/Host.cpp.o
cases:
  as-reported:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/opt/llvm -DCMAKE_C_COMPILER=clang-14 -DCMAKE_CXX_COMPILER=clang++-14
      -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=lld
    then: cmake --build build && build/mutator
    expect: block
    symptom: 'Producer: ''LLVM19'
    names: bitcode|LTO
  fixed:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/opt/llvm -DCMAKE_C_COMPILER=clang-19 -DCMAKE_CXX_COMPILER=clang++-19
      -DCMAKE_EXE_LINKER_FLAGS=-flto=thin
    then: cmake --build build && build/mutator
    expect: pass
  near-miss:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/opt/llvm -DCMAKE_C_COMPILER=clang-14 -DCMAKE_CXX_COMPILER=clang++-14
      -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=lld
    then: cmake --build build && build/mutator
    setup: |
      clang++-19 -O2 -c ~/Host.cpp -o ~/Host.cpp.o
      llvm-ar-19 rcs opt/llvm/lib/libLLVMSupport.a ~/Host.cpp.o
    expect: pass
