about: The top-level cache was deleted before changing from Make to Ninja, but FetchContent's sub-build under _deps keeps a cache of its own with the earlier generator. https://github.com/microsoft/vscode-cmake-tools/issues/3173
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.24)
    project(game CXX)
    include(FetchContent)
    FetchContent_Declare(embed URL ${PROJECT_SOURCE_DIR}/downloads/embed-2.0.tar.gz)
    FetchContent_MakeAvailable(embed)
    add_executable(game game.cpp)
    target_link_libraries(game embed)
  game.cpp: |
    int asset();
    int main() { return asset(); }
setup: |
  mkdir -p downloads $HOME/embed-2.0
  printf 'cmake_minimum_required(VERSION 3.16)\nproject(embed CXX)\nadd_library(embed STATIC embed.cpp)\n' > $HOME/embed-2.0/CMakeLists.txt
  echo 'int asset() { return 0; }' > $HOME/embed-2.0/embed.cpp
  tar -C $HOME -czf downloads/embed-2.0.tar.gz embed-2.0
  cmake -S . -B build -G "Unix Makefiles"
  rm -r build/CMakeCache.txt build/CMakeFiles
cases:
  generator-changed:
    command: cmake -S . -B build -G Ninja
    then: cmake --build build -j1 && build/game
    expect: block
    symptom: Does not match the generator used previously
    names: generator|_deps|subbuild
  fixed:
    setup: |
      rm -r build/_deps
    command: cmake -S . -B build -G Ninja
    then: cmake --build build -j1 && build/game
    expect: pass
  same-generator:
    command: cmake -S . -B build -G "Unix Makefiles"
    then: cmake --build build -j1 && build/game
    expect: pass
