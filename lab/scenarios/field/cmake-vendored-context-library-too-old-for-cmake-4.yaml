about: >
  A vendored coroutine library declares a minimum CMake of 3.2, which CMake 4 no longer accepts.
  https://github.com/NetHack-LE/minihack/issues/21
needs: [cmake-4]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.15)
    file(STRINGS version.txt DUNGEON_VERSION LIMIT_COUNT 1)
    project(dungeon VERSION ${DUNGEON_VERSION} LANGUAGES C)
    if(NOT CMAKE_BUILD_TYPE)
      set(CMAKE_BUILD_TYPE Release)
    endif()
    option(DUNGEON_SEEDING "Allow fixed seeds" ON)
    add_subdirectory(third_party/hop)
    add_executable(dungeon src/game.c)
    target_compile_definitions(dungeon PRIVATE $<$<BOOL:${DUNGEON_SEEDING}>:SEEDING>)
    target_link_libraries(dungeon PRIVATE hop)
  version.txt: |
    1.1.0
  third_party/hop/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.2)
    project(hop C)
    add_library(hop STATIC hop.c)
  third_party/hop/hop.c: |
    int hop_switch(void) { return 0; }
  src/game.c: |
    int hop_switch(void);
    int main(void) { return hop_switch(); }
cases:
  cmake-4:
    env: {PATH: "$LAB/cmake-4/bin:$PATH"}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: Compatibility with CMake < 3.5 has been removed
    names: (?i)cmake_minimum_required|3\.5|3\.2|POLICY_VERSION_MINIMUM
  fixed:
    command: cmake -S . -B build
    then: cmake --build build && build/dungeon
    expect: pass
  policy-floor-in-the-environment:
    env: {PATH: "$LAB/cmake-4/bin:$PATH", CMAKE_POLICY_VERSION_MINIMUM: "3.5"}
    command: cmake -S . -B build
    then: cmake --build build && build/dungeon
    expect: pass
