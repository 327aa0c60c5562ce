about: With Clang the project compiles against libc++, but leaves the option off the link, which takes libstdc++.
  https://github.com/flightaware/cpptcl/issues/8
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(binding CXX)
    set(BINDING_OPTIONS -Wall)
    if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
      list(APPEND BINDING_OPTIONS -stdlib=libc++)
    endif()
    add_executable(app main.cpp)
    target_compile_options(app PRIVATE ${BINDING_OPTIONS})
  main.cpp: |
    #include <iostream>
    #include <string>
    int main(int, char** argv) { std::cout << std::string(argv[0]) << std::endl; }
cases:
  clang:
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: block
    symptom: undefined reference to .std::__1
    names: libc\+\+
    env:
      CXX: clang++-14
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.13)
        project(binding CXX)
        set(BINDING_OPTIONS -Wall)
        if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
          list(APPEND BINDING_OPTIONS -stdlib=libc++)
        endif()
        add_executable(app main.cpp)
        target_compile_options(app PRIVATE ${BINDING_OPTIONS})
        target_link_options(app PRIVATE ${BINDING_OPTIONS})
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
    env:
      CXX: clang++-14
  ldflags-supply-it:
    env:
      CXX: clang++-14
      LDFLAGS: -stdlib=libc++
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
