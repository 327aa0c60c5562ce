about: The user points at an LLVM that is newer than the one requested. LLVM's version file accepts only the same
  major and minor version, and no such install exists. https://github.com/emillaine/cx/issues/62
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(lang C CXX)
    set(LANG_LLVM 13.0)
    find_package(LLVM ${LANG_LLVM} REQUIRED CONFIG)
    add_executable(app main.c)
    target_include_directories(app PRIVATE ${LLVM_INCLUDE_DIRS})
    target_link_libraries(app PRIVATE LLVM)
  main.c: |
    #include <llvm-c/Core.h>
    int main(void) { LLVMContextDispose(LLVMContextCreate()); return 0; }
cases:
  only-newer-installed:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=/usr/lib/llvm-16
    then: cmake --build build
    expect: block
    symptom: compatible\s+with requested version "13.0"
    names: LLVM
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(lang C CXX)
        set(LANG_LLVM 16.0)
        find_package(LLVM ${LANG_LLVM} REQUIRED CONFIG)
        add_executable(app main.c)
        target_include_directories(app PRIVATE ${LLVM_INCLUDE_DIRS})
        target_link_libraries(app PRIVATE LLVM)
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=/usr/lib/llvm-16
    then: cmake --build build
    expect: pass
  search-goes-on-to-a-matching-install:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(lang C CXX)
        set(LANG_LLVM 14.0)
        find_package(LLVM ${LANG_LLVM} REQUIRED CONFIG)
        add_executable(app main.c)
        target_include_directories(app PRIVATE ${LLVM_INCLUDE_DIRS})
        target_link_libraries(app PRIVATE LLVM)
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=/usr/lib/llvm-16
    then: cmake --build build
    expect: pass
