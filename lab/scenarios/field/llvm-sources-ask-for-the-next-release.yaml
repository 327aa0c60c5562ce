about: A release was cut from the development branch, so it asks for the LLVM after the one it is meant for, and
  no installed LLVM is accepted. https://github.com/KhronosGroup/SPIRV-LLVM-Translator/issues/2159
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    if(NOT DEFINED BASE_LLVM_VERSION)
      set(BASE_LLVM_VERSION 17.0.0)
    endif()
    project(irbridge VERSION ${BASE_LLVM_VERSION} LANGUAGES C CXX)
    if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
      include(cmake/Standalone.cmake)
    endif()
    add_subdirectory(tools)
  cmake/Standalone.cmake: |
    find_package(LLVM ${BASE_LLVM_VERSION} REQUIRED)
    include_directories(SYSTEM ${LLVM_INCLUDE_DIRS})
  tools/CMakeLists.txt: |
    add_executable(irbridge irbridge.c)
    target_link_libraries(irbridge PRIVATE LLVM)
  tools/irbridge.c: |
    #include <llvm-c/Core.h>
    int main(void) { LLVMDisposeModule(LLVMModuleCreateWithName("m")); return 0; }
cases:
  asks-for-17:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm
    then: cmake --build build && build/tools/irbridge
    expect: block
    symptom: requested\s+version\s+"17.0.0"
    names: \b17\b|BASE_LLVM_VERSION
  asks-for-16:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.13)
        if(NOT DEFINED BASE_LLVM_VERSION)
          set(BASE_LLVM_VERSION 16.0.0)
        endif()
        project(irbridge VERSION ${BASE_LLVM_VERSION} LANGUAGES C CXX)
        if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
          include(cmake/Standalone.cmake)
        endif()
        add_subdirectory(tools)
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm
    then: cmake --build build && build/tools/irbridge
    expect: pass
  asks-for-17-then-settles:
    files:
      cmake/Standalone.cmake: |
        find_package(LLVM ${BASE_LLVM_VERSION} QUIET)
        if(NOT LLVM_FOUND)
          find_package(LLVM 16.0 REQUIRED HINTS /usr/lib/llvm-16)
        endif()
        include_directories(SYSTEM ${LLVM_INCLUDE_DIRS})
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm
    then: cmake --build build && build/tools/irbridge
    expect: pass
