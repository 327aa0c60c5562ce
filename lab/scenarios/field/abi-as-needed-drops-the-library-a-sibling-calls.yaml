about: One shared library calls another without linking it, and a test lists the callee first. With the packager's --as-needed the linker
  drops the callee before it is wanted. https://github.com/AvtechScientific/ASL/issues/11
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(flowsim CXX)
    option(WITH_TESTS "Build the tests" OFF)
    add_subdirectory(src)
    if(WITH_TESTS)
      add_subdirectory(test)
    endif()
  src/CMakeLists.txt: |
    add_library(flow SHARED grid.cc)
    add_library(flowmath SHARED stencil.cc)
  src/grid.cc: |
    int cell_index(int row, int width) { return row * width; }
  src/stencil.cc: |
    int cell_index(int row, int width);
    int stencil_span(int width) { return cell_index(2, width) - cell_index(0, width); }
  test/CMakeLists.txt: |
    add_executable(test_stencil test_stencil.cc)
    target_link_libraries(test_stencil flow flowmath)
  test/test_stencil.cc: |
    int stencil_span(int width);
    int main() { return stencil_span(4) == 8 ? 0 : 1; }
cases:
  as-needed:
    env:
      LDFLAGS: -Wl,--as-needed
    command: cmake -S . -B build -DWITH_TESTS=ON
    then: cmake --build build && build/test/test_stencil
    expect: block
    symptom: 'libflowmath\.so: undefined reference to .cell_index'
    names: (?i)as-needed|cell_index|flowmath.*\bflow\b|link order|underlink
  dependency-declared:
    env:
      LDFLAGS: -Wl,--as-needed
    files:
      src/CMakeLists.txt: |
        add_library(flow SHARED grid.cc)
        add_library(flowmath SHARED stencil.cc)
        target_link_libraries(flowmath PUBLIC flow)
    command: cmake -S . -B build -DWITH_TESTS=ON
    then: cmake --build build && build/test/test_stencil
    expect: pass
  callee-listed-last:
    env:
      LDFLAGS: -Wl,--as-needed
    files:
      test/CMakeLists.txt: |
        add_executable(test_stencil test_stencil.cc)
        target_link_libraries(test_stencil flowmath flow)
    command: cmake -S . -B build -DWITH_TESTS=ON
    then: cmake --build build && build/test/test_stencil
    expect: pass
