about: The CI configuration turns on AddressSanitizer under a clang whose runtime libraries lie in a separate package that
  is not installed. After https://github.com/offa/keygen/issues/71
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(passphrase CXX)
    include(cmake/Checks.cmake)
    add_library(words STATIC words.cpp)
    add_executable(passphrase main.cpp)
    target_link_libraries(passphrase PRIVATE words)
  cmake/Checks.cmake: |
    option(CHECK_MEMORY "Build with AddressSanitizer" OFF)
    if(CHECK_MEMORY)
      add_compile_options(-fsanitize=address -fno-omit-frame-pointer)
      add_link_options(-fsanitize=address)
    endif()
  words.cpp: |
    int pick(const int *list) { return list[0]; }
  main.cpp: |
    int pick(const int *);
    int main() { int n = 0; return pick(&n); }
cases:
  clang-without-runtimes:
    env:
      CXX: clang++-16
    command: cmake -S . -B build -DCHECK_MEMORY=ON
    then: cmake --build build
    expect: block
    symptom: cannot find .*libclang_rt\.asan
    names: asan|sanitiz|clang.rt|compiler-rt
  gcc-has-its-runtime:
    env:
      CXX: g++-12
    command: cmake -S . -B build -DCHECK_MEMORY=ON
    then: cmake --build build
    expect: pass
  clang-without-the-option:
    env:
      CXX: clang++-16
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
