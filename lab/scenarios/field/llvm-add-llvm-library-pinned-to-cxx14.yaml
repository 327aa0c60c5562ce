about: An out-of-tree library made with LLVM's own CMake helper sets C++14. The headers of LLVM 16 need C++17. https://github.com/intel/opencl-clang/issues/421
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13.4)
    project(KERNELFRONT LANGUAGES CXX C)
    if(NOT WANTED_LLVM)
      set(WANTED_LLVM "16")
    endif()
    find_package(LLVM ${WANTED_LLVM} REQUIRED)
    list(APPEND CMAKE_MODULE_PATH ${LLVM_CMAKE_DIR})
    set(CMAKE_CXX_STANDARD 14)
    set(CMAKE_CXX_STANDARD_REQUIRED ON)
    include(AddLLVM)
    include_directories(AFTER ${LLVM_INCLUDE_DIRS})
    link_directories(${LLVM_LIBRARY_DIRS})
    add_llvm_library(kernelfront SHARED options.cpp LINK_LIBS LLVM)
  options.h: |
    #include "llvm/ADT/StringRef.h"
    bool is_flag(llvm::StringRef);
  options.cpp: |
    #include "options.h"
    bool is_flag(llvm::StringRef s) { return s.startswith("-"); }
cases:
  failing:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: is not a member of .std|does not name a (template )?type
    names: \+\+ ?17|CXX_STANDARD
  fixed:
    command: cmake -S . -B build
    then: cmake --build build
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.13.4)
        project(KERNELFRONT LANGUAGES CXX C)
        if(NOT WANTED_LLVM)
          set(WANTED_LLVM "16")
        endif()
        find_package(LLVM ${WANTED_LLVM} REQUIRED)
        list(APPEND CMAKE_MODULE_PATH ${LLVM_CMAKE_DIR})
        set(CMAKE_CXX_STANDARD 17)
        set(CMAKE_CXX_STANDARD_REQUIRED ON)
        include(AddLLVM)
        include_directories(AFTER ${LLVM_INCLUDE_DIRS})
        link_directories(${LLVM_LIBRARY_DIRS})
        add_llvm_library(kernelfront SHARED options.cpp LINK_LIBS LLVM)
    expect: pass
  cxx14-with-llvm-14:
    command: cmake -S . -B build -DWANTED_LLVM=14
    then: cmake --build build
    expect: pass
