about: The parent defines the old ABI, but its ExternalProject is configured without it and is linked as an imported archive.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.22)
    project(app CXX)
    include(ExternalProject)
    string(APPEND CMAKE_CXX_FLAGS " -D_GLIBCXX_USE_CXX11_ABI=0")
    set(lib ${CMAKE_BINARY_DIR}/tok/libtok.a)
    ExternalProject_Add(tok_build SOURCE_DIR ${CMAKE_SOURCE_DIR}/tok BINARY_DIR ${CMAKE_BINARY_DIR}/tok
      CMAKE_ARGS -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER} INSTALL_COMMAND "" BUILD_BYPRODUCTS ${lib})
    add_library(tok STATIC IMPORTED)
    set_target_properties(tok PROPERTIES IMPORTED_LOCATION ${lib})
    add_dependencies(tok tok_build)
    add_executable(app main.cpp)
    target_link_libraries(app tok)
  tok/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(tok CXX)
    add_library(tok STATIC tok.cpp)
  tok/tok.h: |
    #include <string>
    int count_tokens(const std::string&);
  tok/tok.cpp: |
    #include "tok.h"
    int count_tokens(const std::string& s) { return s.size(); }
  main.cpp: |
    #include "tok/tok.h"
    int main() { return count_tokens(""); }
cases:
  not-forwarded:
    command: cmake -S . -B build -G Ninja
    then: cmake --build build
    expect: block
    symptom: undefined reference to .*count_tokens
    names: (?i)CXX11_ABI|string ABI
  forwarded:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.22)
        project(app CXX)
        include(ExternalProject)
        string(APPEND CMAKE_CXX_FLAGS " -D_GLIBCXX_USE_CXX11_ABI=0")
        set(lib ${CMAKE_BINARY_DIR}/tok/libtok.a)
        ExternalProject_Add(tok_build SOURCE_DIR ${CMAKE_SOURCE_DIR}/tok BINARY_DIR ${CMAKE_BINARY_DIR}/tok
          CMAKE_ARGS "-DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS}" -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER} INSTALL_COMMAND "" BUILD_BYPRODUCTS ${lib})
        add_library(tok STATIC IMPORTED)
        set_target_properties(tok PROPERTIES IMPORTED_LOCATION ${lib})
        add_dependencies(tok tok_build)
        add_executable(app main.cpp)
        target_link_libraries(app tok)
    command: cmake -S . -B build -G Ninja
    then: cmake --build build
    expect: pass
  child-reads-the-environment:
    setup: |
      true
    env:
      CXXFLAGS: -D_GLIBCXX_USE_CXX11_ABI=0
    command: cmake -S . -B build -G Ninja
    then: cmake --build build
    expect: pass
