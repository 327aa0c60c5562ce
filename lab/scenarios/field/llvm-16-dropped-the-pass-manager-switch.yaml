about: Every clang from 11 on is given the switch for the new pass manager, which clang 16 no longer knows. After https://github.com/AFLplusplus/AFLplusplus/issues/1578
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(sample LANGUAGES C)
    add_executable(target target.c)
    if(CMAKE_C_COMPILER_ID STREQUAL Clang AND CMAKE_C_COMPILER_VERSION VERSION_GREATER_EQUAL 11)
      target_compile_options(target PRIVATE -fexperimental-new-pass-manager)
    endif()
  target.c: |
    int main(void) { return 0; }
cases:
  clang-16:
    env:
      CC: clang-16
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: unknown argument.*new-pass-manager
    names: pass-manager
  upper-bound-added:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(sample LANGUAGES C)
        add_executable(target target.c)
        if(CMAKE_C_COMPILER_ID STREQUAL Clang AND CMAKE_C_COMPILER_VERSION VERSION_GREATER_EQUAL 11
           AND CMAKE_C_COMPILER_VERSION VERSION_LESS 13)
          target_compile_options(target PRIVATE -fexperimental-new-pass-manager)
        endif()
    env:
      CC: clang-16
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  clang-14:
    env:
      CC: clang-14
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
