about: The project asks for CMake 3.1 and is configured with CMake 4. https://github.com/MCPI-Revival/Ninecraft/issues/29
needs:
- cmake-4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.1)
    project(blockgame)
    SET(WINDOW_STATIC ON CACHE BOOL "Static window library" FORCE)
    add_subdirectory(squeeze)
    add_subdirectory(game)
  squeeze/CMakeLists.txt: |
    cmake_minimum_required(VERSION 2.4.4...3.15.0)
    project(squeeze C)
    add_library(squeeze STATIC squeeze.c)
  squeeze/squeeze.c: |
    int squeeze(void) { return 0; }
  game/CMakeLists.txt: |
    add_executable(game main.c)
    target_link_libraries(game squeeze)
  game/main.c: |
    int squeeze(void);
    int main(void) { return squeeze(); }
cases:
  as-reported:
    command: cmake -S . -B build
    then: cmake --build build && build/game/game
    env:
      PATH: $LAB/cmake-4/bin:$PATH
    expect: block
    symptom: Compatibility with CMake < 3.5 has been removed
    names: 3\.5|cmake_minimum_required|POLICY_VERSION_MINIMUM
  fixed:
    command: cmake -S . -B build
    then: cmake --build build && build/game/game
    env:
      PATH: $LAB/cmake-4/bin:$PATH
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(blockgame)
        SET(WINDOW_STATIC ON CACHE BOOL "Static window library" FORCE)
        add_subdirectory(squeeze)
        add_subdirectory(game)
    expect: pass
  near-miss:
    command: cmake -S . -B build
    then: cmake --build build && build/game/game
    env:
      PATH: $LAB/cmake-4/bin:$PATH
      CMAKE_POLICY_VERSION_MINIMUM: '3.5'
    expect: pass
