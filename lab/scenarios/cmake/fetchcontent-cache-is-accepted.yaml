about: A sub-build of FetchContent has a cache that seems not to fit, but CMake accepts it or uses another.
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
cases:
  copied-with-hard-links:
    setup: |
      cmake -S . -B first
      mkdir build
      cp -al first/_deps build
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  base-variable-is-dropped-by-the-first-configure:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.14)
        project(game CXX)
        set(FETCHCONTENT_BASE_DIR ${PROJECT_SOURCE_DIR}/deps)
        include(FetchContent)
        FetchContent_Declare(embed URL ${PROJECT_SOURCE_DIR}/downloads/embed-2.0.tar.gz)
        FetchContent_MakeAvailable(embed)
        add_executable(game game.cpp)
        target_link_libraries(game embed)
    setup: |
      cmake -S . -B first
      cmake -S . -B first
    command: cmake -S . -B build -G Ninja
    then: cmake --build build
    expect: pass
