about: The project builds the path of Clang's own headers from the full version. Since LLVM 16 the folder is named by the
  major version alone. https://github.com/esbmc/esbmc/issues/1041
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(checker LANGUAGES C CXX)
    include(cmake/LocalLLVM.cmake)
    add_executable(checker main.cpp)
    target_compile_definitions(checker PRIVATE CLANG_HEADERS="${CLANG_HEADER_DIR}")
  cmake/LocalLLVM.cmake: |
    find_package(LLVM REQUIRED CONFIG)
    set(OVERRIDE_CLANG_HEADER_DIR "" CACHE PATH "Clang's builtin headers")
    set(CLANG_RESOURCE_DIR "${LLVM_LIBRARY_DIR}/clang/${LLVM_PACKAGE_VERSION}")
    if(OVERRIDE_CLANG_HEADER_DIR)
      set(CLANG_HEADER_DIR "${OVERRIDE_CLANG_HEADER_DIR}")
    elseif(IS_DIRECTORY "${CLANG_RESOURCE_DIR}/include")
      set(CLANG_HEADER_DIR "${CLANG_RESOURCE_DIR}/include")
    else()
      message(FATAL_ERROR "Cannot find path to Clang headers, please set OVERRIDE_CLANG_HEADER_DIR")
    endif()
  main.cpp: |
    int main() { return !CLANG_HEADERS[0]; }
cases:
  llvm-16:
    command: cmake -S . -B build -DLLVM_DIR=$(llvm-config-16 --cmakedir)
    then: cmake --build build && build/checker
    expect: block
    symptom: Cannot find path to Clang headers
    names: Clang headers|resource|CLANG_HEADER_DIR
  fixed:
    files:
      cmake/LocalLLVM.cmake: |
        find_package(LLVM REQUIRED CONFIG)
        set(OVERRIDE_CLANG_HEADER_DIR "" CACHE PATH "Clang's builtin headers")
        set(CLANG_RESOURCE_DIR "${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}")
        if(OVERRIDE_CLANG_HEADER_DIR)
          set(CLANG_HEADER_DIR "${OVERRIDE_CLANG_HEADER_DIR}")
        elseif(IS_DIRECTORY "${CLANG_RESOURCE_DIR}/include")
          set(CLANG_HEADER_DIR "${CLANG_RESOURCE_DIR}/include")
        else()
          message(FATAL_ERROR "Cannot find path to Clang headers, please set OVERRIDE_CLANG_HEADER_DIR")
        endif()
    command: cmake -S . -B build -DLLVM_DIR=$(llvm-config-16 --cmakedir)
    then: cmake --build build && build/checker
    expect: pass
  llvm-14:
    command: cmake -S . -B build -DLLVM_DIR=$(llvm-config-14 --cmakedir)
    then: cmake --build build && build/checker
    expect: pass
