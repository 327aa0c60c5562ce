about: Only CXX is set to Clang. A bundled library tests the C++ compiler and adds a Clang-only flag for every language, so
  GCC gets it for the C sources. https://github.com/jeremy-rifkin/cpptrace/issues/79
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(stream LANGUAGES C CXX)
    add_subdirectory(deps/trace)
    add_executable(stream main.cpp)
    target_link_libraries(stream PRIVATE trace)
  main.cpp: |
    int main() { return 0; }
  deps/trace/CMakeLists.txt: |
    project(trace LANGUAGES C CXX)
    if(CMAKE_GENERATOR STREQUAL "Ninja")
      if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        add_compile_options(-fdiagnostics-color=always)
      elseif(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
        add_compile_options(-fcolor-diagnostics)
      endif()
    endif()
    add_subdirectory(dwarf)
    add_library(trace trace.cpp)
    target_link_libraries(trace PRIVATE dwarf)
  deps/trace/trace.cpp: |
    int trace() { return 0; }
  deps/trace/dwarf/CMakeLists.txt: |
    add_library(dwarf STATIC dwarf.c)
  deps/trace/dwarf/dwarf.c: |
    int dwarf(void) { return 0; }
cases:
  mixed-compilers:
    env:
      CXX: clang++-14
    command: cmake -S . -B build -G Ninja
    then: cmake --build build -j1
    expect: block
    symptom: unrecognized command-line option .{1,3}-fcolor-diagnostics
    names: fcolor-diagnostics|CMAKE_C_COMPILER|\bCC=
  fixed:
    env:
      CC: clang-14
      CXX: clang++-14
    command: cmake -S . -B build -G Ninja
    then: cmake --build build -j1
    expect: pass
  mixed-with-makefiles:
    env:
      CXX: clang++-14
    command: cmake -S . -B build
    then: cmake --build build -j1
    expect: pass
