about: CMake 3.16 hands the later keywords of execute_process to the program, which accepts them.
needs:
- debian
- cmake-3.16
files:
  CMakeLists.txt: |+
    cmake_minimum_required(VERSION 3.16)
    project(demo CXX)
    execute_process(COMMAND ${CMAKE_COMMAND} -E echo configuring
      ECHO_OUTPUT_VARIABLE ECHO_ERROR_VARIABLE COMMAND_ERROR_IS_FATAL ANY)
    add_executable(app main.cpp)

  main.cpp: |
    int main() { return 0; }
cases:
  echo-and-fatal:
    env:
      PATH: $LAB/cmake-3.16/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
