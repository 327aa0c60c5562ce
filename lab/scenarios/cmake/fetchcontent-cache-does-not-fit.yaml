about: FetchContent's sub-build keeps a cache that was made for another generator or folder.
needs:
- debian
- cmake-4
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
  fresh:
    setup: |
      cmake -S . -B build
    command: cmake -S . -B build -G Ninja --fresh
    then: cmake --build build
    expect: block
    symptom: generator used previously
    names: subbuild
  shared-base-folder:
    setup: |
      cmake -S . -B first -DFETCHCONTENT_BASE_DIR=$HOME/deps
    command: cmake -S . -B build -G Ninja -DFETCHCONTENT_BASE_DIR=$HOME/deps
    then: cmake --build build
    expect: block
    symptom: generator used previously
    names: subbuild
  copied:
    setup: |
      cmake -S . -B first
      mkdir build
      cp -r first/_deps build
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: is different than the directory
    names: subbuild
  old-policy-in-4:
    setup: |
      $LAB/cmake-4/bin/cmake -S . -B build
    env:
      PATH: $LAB/cmake-4/bin:$PATH
    command: cmake -S . -B build -G Ninja --fresh
    then: cmake --build build
    expect: block
    symptom: generator used previously
    names: subbuild
  as-the-fix-says:
    setup: |
      cmake -S . -B build
      rm build/_deps/*-subbuild/CMakeCache.txt
    command: cmake -S . -B build -G Ninja --fresh
    then: cmake --build build
    expect: pass
  fetched-directly:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.24...3.31)
        project(game CXX)
        include(FetchContent)
        FetchContent_Declare(embed URL ${PROJECT_SOURCE_DIR}/downloads/embed-2.0.tar.gz)
        FetchContent_MakeAvailable(embed)
        add_executable(game game.cpp)
        target_link_libraries(game embed)
    setup: |
      cmake -S . -B build
    env:
      PATH: $LAB/cmake-4/bin:$PATH
    command: cmake -S . -B build -G Ninja --fresh
    then: cmake --build build
    expect: pass
  disconnected:
    setup: |
      cmake -S . -B build
    command: cmake -S . -B build -G Ninja --fresh -DFETCHCONTENT_FULLY_DISCONNECTED=ON
    then: cmake --build build
    expect: pass
  source-is-given:
    setup: |
      cmake -S . -B build
    command: cmake -S . -B build -G Ninja --fresh -DFETCHCONTENT_SOURCE_DIR_EMBED=$HOME/embed-2.0
    then: cmake --build build
    expect: pass
  project-removes-it:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.24)
        project(game CXX)
        include(FetchContent)
        file(REMOVE_RECURSE ${FETCHCONTENT_BASE_DIR})
        FetchContent_Declare(embed URL ${PROJECT_SOURCE_DIR}/downloads/embed-2.0.tar.gz)
        FetchContent_MakeAvailable(embed)
        add_executable(game game.cpp)
        target_link_libraries(game embed)
    setup: |
      cmake -S . -B build
    command: cmake -S . -B build -G Ninja --fresh
    then: cmake --build build
    expect: pass
  command-removes-it:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.24)
        project(game CXX)
        include(FetchContent)
        execute_process(COMMAND rm -rf _deps WORKING_DIRECTORY ${CMAKE_BINARY_DIR})
        FetchContent_Declare(embed URL ${PROJECT_SOURCE_DIR}/downloads/embed-2.0.tar.gz)
        FetchContent_MakeAvailable(embed)
        add_executable(game game.cpp)
        target_link_libraries(game embed)
    setup: |
      cmake -S . -B build
    command: cmake -S . -B build -G Ninja --fresh
    then: cmake --build build
    expect: pass
  reached-through-a-link:
    setup: |
      cmake -S . -B build
      ln -s build link
      rm build/CMakeCache.txt
    command: cmake -S . -B link
    then: cmake --build link
    expect: pass
