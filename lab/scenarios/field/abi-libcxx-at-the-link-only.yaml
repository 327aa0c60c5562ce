about: With Clang every program links libc++, but a build helper misses the compile flag and uses the headers of libstdc++.
  After https://github.com/baldurk/renderdoc/issues/370
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(frametrace CXX)
    set(TRACE_FLAGS -Wall)
    if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
      list(APPEND TRACE_FLAGS -stdlib=libc++)
      string(APPEND CMAKE_EXE_LINKER_FLAGS " -stdlib=libc++")
    endif()
    add_library(capture STATIC capture/frame.cpp)
    target_compile_options(capture PRIVATE ${TRACE_FLAGS})
    add_subdirectory(tools/embed)
  capture/frame.cpp: |
    int frames() { return 0; }
  tools/embed/CMakeLists.txt: |
    add_executable(embed main.cpp)
  tools/embed/main.cpp: |
    #include <string>
    int main(int, char** argv) { std::string name(argv[0]); name += "_data"; return name.empty(); }
cases:
  mixed:
    env:
      CXX: clang++-14
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: 'undefined reference to .std::'
    names: libc\+\+|stdlib
  helper-gets-the-flags:
    files:
      tools/embed/CMakeLists.txt: |
        add_executable(embed main.cpp)
        target_compile_options(embed PRIVATE ${TRACE_FLAGS})
    env:
      CXX: clang++-14
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  gcc:
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  string-is-optimised-away:
    files:
      tools/embed/main.cpp: |
        #include <string>
        int main() { std::string name; return name.size(); }
    env:
      CXX: clang++-14
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
    may_warn: true
