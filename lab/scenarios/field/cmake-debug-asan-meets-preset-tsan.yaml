about: The project puts AddressSanitizer on its targets in Debug, and a preset adds ThreadSanitizer to a Debug build. https://github.com/aethersdr/AetherSDR/issues/5406
files:
  CMakePresets.json: |
    {"version": 3, "configurePresets": [
      {"name": "dev", "binaryDir": "${sourceDir}/build", "generator": "Ninja", "cacheVariables": {"CMAKE_BUILD_TYPE": "Debug"}},
      {"name": "race", "inherits": "dev", "environment": {"CXXFLAGS": "-fsanitize=thread"}, "cacheVariables": {"RADIO_OWN_SANITIZER": "ON"}}]}
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.21)
    project(radio CXX)
    include(cmake/Platform.cmake)
    add_library(core STATIC core.cpp)
    add_executable(radio main.cpp)
    target_link_libraries(radio PRIVATE core)
    foreach(target core radio)
      target_compile_options(${target} PRIVATE "$<$<CONFIG:Debug>:-g3;-fsanitize=address>")
      target_link_options(${target} PRIVATE $<$<CONFIG:Debug>:-fsanitize=address>)
    endforeach()
  core.cpp: |
    int tune() { return 0; }
  main.cpp: |
    int tune();
    int main() { return tune(); }
  cmake/Platform.cmake: |
    include(CheckIncludeFileCXX)
    check_include_file_cxx(sys/mman.h HAVE_SYS_MMAN_H)
    if(HAVE_SYS_MMAN_H)
      add_definitions(-DHAVE_SYS_MMAN_H=1)
    endif()
    find_package(Tracy CONFIG QUIET)
    if(Tracy_FOUND)
      link_libraries(Tracy::TracyClient)
    endif()
cases:
  thread-and-address:
    command: cmake --preset race
    then: cmake --build build
    expect: block
    symptom: incompatible with
    names: sanitiz
  project-steps-aside:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.21)
        project(radio CXX)
        include(cmake/Platform.cmake)
        add_library(core STATIC core.cpp)
        add_executable(radio main.cpp)
        target_link_libraries(radio PRIVATE core)
        foreach(target core radio)
          target_compile_options(${target} PRIVATE "$<$<AND:$<CONFIG:Debug>,$<NOT:$<BOOL:${RADIO_OWN_SANITIZER}>>>:-g3;-fsanitize=address>")
          target_link_options(${target} PRIVATE $<$<AND:$<CONFIG:Debug>,$<NOT:$<BOOL:${RADIO_OWN_SANITIZER}>>>:-fsanitize=address>)
        endforeach()
    command: cmake --preset race
    then: cmake --build build
    expect: pass
  not-a-debug-build:
    files:
      CMakePresets.json: |
        {"version": 3, "configurePresets": [
          {"name": "dev", "binaryDir": "${sourceDir}/build", "generator": "Ninja", "cacheVariables": {"CMAKE_BUILD_TYPE": "RelWithDebInfo"}},
          {"name": "race", "inherits": "dev", "environment": {"CXXFLAGS": "-fsanitize=thread"}, "cacheVariables": {"RADIO_OWN_SANITIZER": "ON"}}]}
    command: cmake --preset race
    then: cmake --build build
    expect: pass
  compatible-sanitizer:
    files:
      CMakePresets.json: |
        {"version": 3, "configurePresets": [
          {"name": "dev", "binaryDir": "${sourceDir}/build", "generator": "Ninja", "cacheVariables": {"CMAKE_BUILD_TYPE": "Debug"}},
          {"name": "race", "inherits": "dev", "environment": {"CXXFLAGS": "-fsanitize=undefined"}, "cacheVariables": {"RADIO_OWN_SANITIZER": "ON"}}]}
    command: cmake --preset race
    then: cmake --build build && ASAN_OPTIONS=detect_leaks=0 build/radio
    expect: pass
