about: Library names that llvm_map_components_to_libnames already produced are given to llvm_config, which maps them again and asks
  the linker for LLVMLLVM libraries. https://github.com/CastXML/CastXML/pull/132
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(xmldump C CXX)
    set(CMAKE_CXX_STANDARD 17)
    find_package(LLVM REQUIRED CONFIG)
    include_directories(SYSTEM ${LLVM_INCLUDE_DIRS})
    add_definitions(${LLVM_DEFINITIONS})
    llvm_map_components_to_libnames(llvm_libs option bitreader support)
    add_executable(xmldump main.cpp)
    llvm_config(xmldump ${llvm_libs})
  main.cpp: |
    #include <llvm/Support/raw_ostream.h>
    int main() { llvm::outs() << "<unit/>\n"; }
cases:
  names-as-components:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build && build/xmldump
    expect: block
    symptom: cannot find -lLLVMLLVM
    names: LLVMLLVM|llvm_config|llvm_map_components|component
  components:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(xmldump C CXX)
        set(CMAKE_CXX_STANDARD 17)
        find_package(LLVM REQUIRED CONFIG)
        include_directories(SYSTEM ${LLVM_INCLUDE_DIRS})
        add_definitions(${LLVM_DEFINITIONS})
        set(llvm_components option bitreader support)
        add_executable(xmldump main.cpp)
        llvm_config(xmldump ${llvm_components})
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build && build/xmldump
    expect: pass
  names-linked-directly:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(xmldump C CXX)
        set(CMAKE_CXX_STANDARD 17)
        find_package(LLVM REQUIRED CONFIG)
        include_directories(SYSTEM ${LLVM_INCLUDE_DIRS})
        add_definitions(${LLVM_DEFINITIONS})
        llvm_map_components_to_libnames(llvm_libs option bitreader support)
        add_executable(xmldump main.cpp)
        target_link_libraries(xmldump PRIVATE ${llvm_libs})
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build && build/xmldump
    expect: pass
