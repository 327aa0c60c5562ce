about: file(GENERATE) writes the names of the solvers into a launcher's settings, including one whose target exists only while an option
  is on. That the expression lies in a template is inferred. https://github.com/AntaresSimulatorTeam/antares-xpansion/issues/52
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.15)
    project(gridplan CXX)
    option(BUILD_PARALLEL "Build the parallel solver" ON)
    add_subdirectory(src)
  src/CMakeLists.txt: |
    add_subdirectory(solvers)
    configure_file(launcher.yml.in launcher.yml.tmp @ONLY)
    file(GENERATE OUTPUT ${CMAKE_BINARY_DIR}/launcher.yml INPUT ${CMAKE_CURRENT_BINARY_DIR}/launcher.yml.tmp)
  src/launcher.yml.in: |
    project: @PROJECT_NAME@
    serial: $<TARGET_FILE_NAME:solve_serial>
    parallel: $<TARGET_FILE_NAME:solve_parallel>
  src/solvers/CMakeLists.txt: |
    add_executable(solve_serial main.cpp)
    if(BUILD_PARALLEL)
      add_executable(solve_parallel main.cpp)
    endif()
  src/solvers/main.cpp: |
    int main() { return 0; }
cases:
  option-off:
    command: cmake -S . -B build -DBUILD_PARALLEL=false
    then: cmake --build build
    expect: block
    symptom: No target "solve_parallel"
    names: solve_parallel|BUILD_PARALLEL
  expression-guarded:
    files:
      src/launcher.yml.in: |
        project: @PROJECT_NAME@
        serial: $<TARGET_FILE_NAME:solve_serial>
        parallel: $<$<TARGET_EXISTS:solve_parallel>:$<TARGET_FILE_NAME:solve_parallel>>
    command: cmake -S . -B build -DBUILD_PARALLEL=false
    then: cmake --build build
    expect: pass
  option-on:
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
