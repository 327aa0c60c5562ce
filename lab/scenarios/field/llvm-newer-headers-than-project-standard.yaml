about: A project fixes its C++ standard in CMAKE_CXX_FLAGS. The headers of a newer LLVM need a later one. The report has LLVM
  10 and C++11; here it is 16 and C++14. https://github.com/iovisor/bcc/pull/2529
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(probes)
    if(NOT CMAKE_BUILD_TYPE)
      set(CMAKE_BUILD_TYPE Release)
    endif()
    find_package(LLVM REQUIRED CONFIG)
    include(cmake/CompilerFlags.cmake)
    set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -Wall ${STANDARD_FLAG}")
    add_subdirectory(src/cc)
  cmake/CompilerFlags.cmake: |
    include(CheckCXXCompilerFlag)
    check_cxx_compiler_flag(-std=c++14 HAS_STANDARD)
    if(HAS_STANDARD)
      set(STANDARD_FLAG -std=c++14)
    else()
      message(FATAL_ERROR "This compiler is too old")
    endif()
  src/cc/CMakeLists.txt: |
    include_directories(${CMAKE_CURRENT_SOURCE_DIR} ${LLVM_INCLUDE_DIRS})
    add_definitions(${LLVM_DEFINITIONS})
    add_library(probes-static STATIC module.cc)
  src/cc/module.cc: |
    #include <llvm/ADT/StringRef.h>
    bool is_map(const char* section) { return llvm::StringRef(section).startswith("maps/"); }
cases:
  llvm-16:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm
    then: cmake --build build
    expect: block
    symptom: 'llvm/.*error: .*(optional|string_view|_v\b)'
    names: c\+\+ ?1[47]|CXX_STANDARD
  fixed:
    setup: sed -i 's/c++14/c++17/' cmake/CompilerFlags.cmake
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm
    then: cmake --build build
    expect: pass
  llvm-14:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build
    expect: pass
