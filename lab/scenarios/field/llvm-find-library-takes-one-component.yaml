about: The find module lists two static LLVM components as NAMES of one find_library, which gives only the first; the link
  lacks the rest. https://github.com/jcowgill/lcool/issues/1
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(cool LANGUAGES C CXX)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
    find_package(LLVM REQUIRED)
    add_executable(coolc main.cpp)
    target_include_directories(coolc SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
    target_link_libraries(coolc ${LLVM_LIBRARIES})
  cmake/FindLLVM.cmake: |
    find_program(LLVM_CONFIG NAMES llvm-config-14 llvm-config)
    execute_process(COMMAND ${LLVM_CONFIG} --includedir OUTPUT_VARIABLE LLVM_INCLUDE_DIRS OUTPUT_STRIP_TRAILING_WHITESPACE)
    execute_process(COMMAND ${LLVM_CONFIG} --libdir OUTPUT_VARIABLE LLVM_LIBRARY_DIRS OUTPUT_STRIP_TRAILING_WHITESPACE)
    find_library(LLVM_LIBRARIES NAMES LLVMCore LLVMSupport PATHS "${LLVM_LIBRARY_DIRS}")
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(LLVM DEFAULT_MSG LLVM_LIBRARIES LLVM_INCLUDE_DIRS)
  main.cpp: |
    #include <llvm-c/Core.h>
    int main() { LLVMDisposeModule(LLVMModuleCreateWithName("m")); }
cases:
  only-core:
    command: cmake -S . -B build
    then: cmake --build build && build/coolc
    expect: block
    symptom: 'undefined reference to .llvm::'
    names: LLVMSupport|LLVMCore|component
  fixed:
    files:
      cmake/FindLLVM.cmake: |
        find_program(LLVM_CONFIG NAMES llvm-config-14 llvm-config)
        execute_process(COMMAND ${LLVM_CONFIG} --includedir OUTPUT_VARIABLE LLVM_INCLUDE_DIRS OUTPUT_STRIP_TRAILING_WHITESPACE)
        execute_process(COMMAND ${LLVM_CONFIG} --libdir OUTPUT_VARIABLE LLVM_LIBRARY_DIRS OUTPUT_STRIP_TRAILING_WHITESPACE)
        execute_process(COMMAND ${LLVM_CONFIG} --link-static --ldflags --libs --system-libs core OUTPUT_VARIABLE LLVM_LINK OUTPUT_STRIP_TRAILING_WHITESPACE)
        string(REGEX REPLACE "[ \n]+" ";" LLVM_LIBRARIES "${LLVM_LINK}")
        include(FindPackageHandleStandardArgs)
        find_package_handle_standard_args(LLVM DEFAULT_MSG LLVM_LIBRARIES LLVM_INCLUDE_DIRS)
    command: cmake -S . -B build
    then: cmake --build build && build/coolc
    expect: pass
  shared-library-named-first:
    files:
      cmake/FindLLVM.cmake: |
        find_program(LLVM_CONFIG NAMES llvm-config-14 llvm-config)
        execute_process(COMMAND ${LLVM_CONFIG} --includedir OUTPUT_VARIABLE LLVM_INCLUDE_DIRS OUTPUT_STRIP_TRAILING_WHITESPACE)
        execute_process(COMMAND ${LLVM_CONFIG} --libdir OUTPUT_VARIABLE LLVM_LIBRARY_DIRS OUTPUT_STRIP_TRAILING_WHITESPACE)
        find_library(LLVM_LIBRARIES NAMES LLVM-14 LLVMCore LLVMSupport PATHS "${LLVM_LIBRARY_DIRS}")
        include(FindPackageHandleStandardArgs)
        find_package_handle_standard_args(LLVM DEFAULT_MSG LLVM_LIBRARIES LLVM_INCLUDE_DIRS)
    command: cmake -S . -B build
    then: cmake --build build && build/coolc
    expect: pass
