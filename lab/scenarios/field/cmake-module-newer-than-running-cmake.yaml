about: The project includes a standard module that arrived in a later CMake than its stated minimum, and the CMake
  in use lies between the two. https://github.com/fmang/opustags/issues/48
needs:
- cmake-3.16
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.12)
    project(tagger C)
    list(APPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_SOURCE_DIR}/compat")
    include(CheckLinkerFlag)
    check_linker_flag(C -Wl,--as-needed HAVE_AS_NEEDED)
    add_executable(tagger main.c)
  main.c: |
    int main(void) { return 0; }
cases:
  cmake-3.16:
    env:
      PATH: $LAB/cmake-3.16/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: could not find load file
    names: CheckLinkerFlag|check_linker_flag|3\.18
  fixed:
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  project-ships-a-backport:
    env:
      PATH: $LAB/cmake-3.16/bin:$PATH
    files:
      compat/CheckLinkerFlag.cmake: |
        include(CheckCSourceCompiles)
        function(check_linker_flag language flag result)
          set(CMAKE_REQUIRED_LIBRARIES ${flag})
          check_c_source_compiles("int main(void) { return 0; }" ${result})
        endfunction()
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
