about: The option for libc++ adds -stdlib=libc++ to the compile options only, so the tests are linked against libstdc++.
  https://github.com/mnmlstc/core/pull/44
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(core LANGUAGES CXX)
    include(CheckCXXCompilerFlag)
    option(BUILD_WITH_LIBCXX "Use libc++" OFF)
    add_library(core INTERFACE)
    if(BUILD_WITH_LIBCXX)
      check_cxx_compiler_flag(-stdlib=libc++ CAN_USE_STDLIB_LIBCXX)
    endif()
    target_compile_options(core INTERFACE $<$<BOOL:${CAN_USE_STDLIB_LIBCXX}>:-stdlib=libc++>)
    add_subdirectory(tests)
  tests/CMakeLists.txt: |
    function(add_unit_test name)
      add_executable(test-${name} ${name}.cpp)
      target_link_libraries(test-${name} PRIVATE core)
    endfunction()
    add_unit_test(string)
  tests/string.cpp: |
    #include <string>
    int main(int, char** v) { return std::string(v[0]).append("x").empty(); }
cases:
  compile-only:
    env:
      CXX: clang++-14
    command: cmake -S . -B build -DBUILD_WITH_LIBCXX=ON
    then: cmake --build build && build/tests/test-string
    expect: block
    symptom: undefined reference to .std::__1
    names: libc\+\+|-stdlib
  fixed:
    env:
      CXX: clang++-14
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(core LANGUAGES CXX)
        include(CheckCXXCompilerFlag)
        option(BUILD_WITH_LIBCXX "Use libc++" OFF)
        add_library(core INTERFACE)
        if(BUILD_WITH_LIBCXX)
          check_cxx_compiler_flag(-stdlib=libc++ CAN_USE_STDLIB_LIBCXX)
        endif()
        target_compile_options(core INTERFACE $<$<BOOL:${CAN_USE_STDLIB_LIBCXX}>:-stdlib=libc++>)
        target_link_options(core INTERFACE $<$<BOOL:${CAN_USE_STDLIB_LIBCXX}>:-stdlib=libc++>)
        add_subdirectory(tests)
    command: cmake -S . -B build -DBUILD_WITH_LIBCXX=ON
    then: cmake --build build && build/tests/test-string
    expect: pass
  runtime-named-as-library:
    env:
      CXX: clang++-14
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(core LANGUAGES CXX)
        include(CheckCXXCompilerFlag)
        option(BUILD_WITH_LIBCXX "Use libc++" OFF)
        add_library(core INTERFACE)
        if(BUILD_WITH_LIBCXX)
          check_cxx_compiler_flag(-stdlib=libc++ CAN_USE_STDLIB_LIBCXX)
        endif()
        target_compile_options(core INTERFACE $<$<BOOL:${CAN_USE_STDLIB_LIBCXX}>:-stdlib=libc++>)
        target_link_libraries(core INTERFACE c++)
        add_subdirectory(tests)
    command: cmake -S . -B build -DBUILD_WITH_LIBCXX=ON
    then: cmake --build build && build/tests/test-string
    expect: pass
