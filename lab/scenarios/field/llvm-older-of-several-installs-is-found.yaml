about: Several LLVMs are installed, a find_package without a version takes an older one, and the project refuses
  it. Here PATH puts the older one first, to make the order certain. https://github.com/RPCS3/rpcs3/issues/15789
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(emu C CXX)
    option(WITH_LLVM "Use the recompiler" ON)
    add_subdirectory(3rdparty/llvm EXCLUDE_FROM_ALL)
    add_executable(emu main.cpp)
    target_link_libraries(emu PRIVATE 3rdparty_llvm)
  3rdparty/llvm/CMakeLists.txt: |
    if(WITH_LLVM)
      find_package(LLVM CONFIG)
      if(NOT LLVM_FOUND OR LLVM_VERSION_MAJOR LESS 16)
        message(FATAL_ERROR "System LLVM ${LLVM_PACKAGE_VERSION} is too old: 16 or later is needed")
      endif()
      add_library(3rdparty_llvm INTERFACE)
      target_include_directories(3rdparty_llvm INTERFACE ${LLVM_INCLUDE_DIRS})
      target_link_libraries(3rdparty_llvm INTERFACE LLVM)
    else()
      add_library(3rdparty_llvm INTERFACE)
    endif()
  main.cpp: |
    #include <llvm-c/Core.h>
    int main() { LLVMContextDispose(LLVMContextCreate()); }
cases:
  finds-14:
    env:
      PATH: /usr/lib/llvm-14/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: System LLVM 14\S* is too old
    names: LLVM\D{0,20}1[46]|too old|LLVM_DIR
  fixed:
    env:
      PATH: /usr/lib/llvm-14/bin:$PATH
    files:
      3rdparty/llvm/CMakeLists.txt: |
        if(WITH_LLVM)
          find_package(LLVM 16 REQUIRED CONFIG)
          if(NOT LLVM_FOUND OR LLVM_VERSION_MAJOR LESS 16)
            message(FATAL_ERROR "System LLVM ${LLVM_PACKAGE_VERSION} is too old: 16 or later is needed")
          endif()
          add_library(3rdparty_llvm INTERFACE)
          target_include_directories(3rdparty_llvm INTERFACE ${LLVM_INCLUDE_DIRS})
          target_link_libraries(3rdparty_llvm INTERFACE LLVM)
        else()
          add_library(3rdparty_llvm INTERFACE)
        endif()
    command: cmake -S . -B build
    then: cmake --build build && build/emu
    expect: pass
  llvm-dir-beats-path:
    env:
      PATH: /usr/lib/llvm-14/bin:$PATH
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm
    then: cmake --build build && build/emu
    expect: pass
