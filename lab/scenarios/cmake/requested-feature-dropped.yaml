about: >
  The user turns a feature on, its optional search fails, and the project builds without it. A generated file that
  the configure includes is no reason to think that the project has a copy of its own.
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(snipe C)
    option(WITH_SONAR "" OFF)
    add_executable(snipe main.c)
    if(WITH_SONAR)
      find_package(Sonar QUIET)
    endif()
    message(STATUS "Sonar: ${Sonar_FOUND}")
    execute_process(COMMAND sh -c "echo 'set(TUNED 1)' > tuning.cmake" WORKING_DIRECTORY ${CMAKE_BINARY_DIR})
    include(${CMAKE_BINARY_DIR}/tuning.cmake)
  main.c: |
    int main(void) {}
cases:
  absent:
    command: cmake -S . -B build -DWITH_SONAR=ON
    then: &build cmake --build build
    expect: warn
    symptom: 'Sonar: 0'
    names: WITH_SONAR
  installed:
    setup: mkdir ~/sonar && touch ~/sonar/SonarConfig.cmake
    command: cmake -S . -B build -DWITH_SONAR=ON -DSonar_DIR=$HOME/sonar
    then: *build
    expect: pass
  not-asked-for:
    command: cmake -S . -B build
    then: *build
    expect: pass
