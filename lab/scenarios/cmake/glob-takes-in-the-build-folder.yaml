about: >
  A recursive glob from the top of the project also finds the program by which CMake identified the
  compiler, when the build folder is inside the project. That program has a main of its own.
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(game CXX)
    file(GLOB_RECURSE SOURCES *.cpp)
    if(FILTERED)
      list(FILTER SOURCES EXCLUDE REGEX /CMakeFiles/)
    endif()
    add_executable(game ${SOURCES})
  src/game.cpp: |
    int main() { return 0; }
cases:
  build-folder-inside:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: multiple definition of .main
    names: CMakeCXXCompilerId.cpp
  configured-already:
    setup: cmake -S . -B build
    command: cmake --build build
    expect: block
    symptom: multiple definition of .main
    names: CMakeCXXCompilerId.cpp
  filtered:
    command: cmake -S . -B build -DFILTERED=ON
    then: cmake --build build
    expect: pass
  build-folder-outside:
    command: cmake -S . -B ../build
    then: cmake --build ../build
    expect: pass
  build-folder-is-a-link:
    setup: mkdir ../scratch && ln -s ../scratch build
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  own-main-is-left-out:
    files:
      src/game.cpp: |
        #ifdef STANDALONE
        int main() { return 0; }
        #endif
        namespace game {
        int main() { return 0; }
        }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  linker-takes-the-first:
    env: {LDFLAGS: "-Wl,--allow-multiple-definition"}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
