about: A project of the source tree, enabled by a list, asks for a newer CMake than the distribution has. After https://github.com/llvm/llvm-project/issues/117855
needs:
- cmake-3.16
files:
  core/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13.4)
    project(toolsuite C)
    set(SUITE_PROJECTS "" CACHE STRING "Sibling projects to build")
    add_library(support STATIC support.c)
    foreach(sibling IN LISTS SUITE_PROJECTS)
      add_subdirectory(${CMAKE_CURRENT_SOURCE_DIR}/../${sibling} projects/${sibling})
    endforeach()
  core/support.c: |
    int support(void) { return 0; }
  dialects/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20.0)
    add_library(dialects STATIC ops.c)
    target_link_libraries(dialects PUBLIC support)
  dialects/ops.c: |
    int ops(void) { return 0; }
  linker/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13.4...3.27)
    add_library(linker INTERFACE)
cases:
  old-cmake:
    env:
      PATH: $LAB/cmake-3.16/bin:$PATH
    command: cmake -G Ninja -S core -B build "-DSUITE_PROJECTS=linker;dialects"
    then: cmake --build build
    expect: block
    symptom: 3.20.0 or higher is required
    names: 3\.20
  newer-cmake:
    command: cmake -G Ninja -S core -B build "-DSUITE_PROJECTS=linker;dialects"
    then: cmake --build build
    expect: pass
  old-cmake-other-project:
    env:
      PATH: $LAB/cmake-3.16/bin:$PATH
    command: cmake -G Ninja -S core -B build -DSUITE_PROJECTS=linker
    then: cmake --build build
    expect: pass
