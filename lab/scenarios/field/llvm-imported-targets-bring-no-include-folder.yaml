about: A program links the imported targets of an LLVM in a private prefix and expects them to bring the headers, but they carry no
  include folder. It works only when another package adds the prefix's include folder. https://github.com/microsoft/vcpkg/issues/12262
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(astdump C CXX)
    set(CMAKE_CXX_STANDARD 17)
    find_package(LLVM REQUIRED CONFIG)
    add_executable(astdump main.cpp)
    target_link_libraries(astdump PRIVATE LLVMSupport)
  main.cpp: |
    #include <llvm/Support/raw_ostream.h>
    int main() { llvm::outs() << "ready\n"; }
cases:
  targets-only:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build
    expect: block
    symptom: 'raw_ostream\.h: No such file'
    names: (?i)LLVM_INCLUDE_DIRS|raw_ostream\.h|include (dir|path|folder)
  include-folder-added:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(astdump C CXX)
        set(CMAKE_CXX_STANDARD 17)
        find_package(LLVM REQUIRED CONFIG)
        add_executable(astdump main.cpp)
        target_link_libraries(astdump PRIVATE LLVMSupport)
        target_include_directories(astdump PRIVATE ${LLVM_INCLUDE_DIRS})
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build
    expect: pass
  neighbour-package-brings-the-folder:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(astdump C CXX)
        set(CMAKE_CXX_STANDARD 17)
        find_package(LLVM REQUIRED CONFIG)
        add_executable(astdump main.cpp)
        target_link_libraries(astdump PRIVATE LLVMSupport)
        find_package(pane CONFIG REQUIRED)
        target_link_libraries(astdump PRIVATE pane)
      pane/paneConfig.cmake: |
        add_library(pane INTERFACE IMPORTED)
        set_target_properties(pane PROPERTIES INTERFACE_INCLUDE_DIRECTORIES /usr/lib/llvm-14/include)
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm -Dpane_DIR=$PROJECT/pane
    then: cmake --build build
    expect: pass
