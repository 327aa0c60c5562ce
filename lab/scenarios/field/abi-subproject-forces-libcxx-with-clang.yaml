about: A bundled library switches itself to libc++ whenever the compiler is Clang, while the program that links it keeps libstdc++.
  https://github.com/rpclib/rpclib/issues/101
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(service LANGUAGES CXX)
    add_subdirectory(rpc)
    add_executable(service main.cpp)
    target_link_libraries(service rpc)
  rpc/CMakeLists.txt: |
    set(RPC_BUILD_FLAGS "-Wall")
    if("${CMAKE_CXX_COMPILER_ID}" STREQUAL "Clang")
      set(RPC_BUILD_FLAGS "${RPC_BUILD_FLAGS} -stdlib=libc++")
    endif()
    add_library(rpc server.cc)
    target_include_directories(rpc PUBLIC include)
    set_target_properties(rpc PROPERTIES COMPILE_FLAGS "${RPC_BUILD_FLAGS}")
  rpc/include/server.h: |
    #include <string>
    int bind_name(const std::string& name);
  rpc/server.cc: |
    #include "server.h"
    int bind_name(const std::string& name) { return name.size() - 3; }
  main.cpp: |
    #include "server.h"
    int main() { return bind_name("add"); }
cases:
  clang:
    env:
      CXX: clang++-14
    command: cmake -S . -B build
    then: cmake --build build && build/service
    expect: block
    symptom: undefined reference to .bind_name
    names: libc\+\+
  fixed:
    files:
      rpc/CMakeLists.txt: |
        set(RPC_BUILD_FLAGS "-Wall")
        if("${CMAKE_CXX_COMPILER_ID}" STREQUAL "Clang")
          set(RPC_BUILD_FLAGS "${RPC_BUILD_FLAGS} -pedantic")
        endif()
        add_library(rpc server.cc)
        target_include_directories(rpc PUBLIC include)
        set_target_properties(rpc PROPERTIES COMPILE_FLAGS "${RPC_BUILD_FLAGS}")
    env:
      CXX: clang++-14
    command: cmake -S . -B build
    then: cmake --build build && build/service
    expect: pass
  everything-on-libcxx:
    env:
      CXX: clang++-14
      CXXFLAGS: -stdlib=libc++
    command: cmake -S . -B build
    then: cmake --build build && build/service
    expect: pass
