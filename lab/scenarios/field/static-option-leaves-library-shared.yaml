about: The option for a static build adds -static to programs, but the library that they link is always shared. https://github.com/vgteam/libbdsg/issues/123
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(seqgraph CXX)
    option(BUILD_STATIC "Build static binaries" OFF)
    if(BUILD_STATIC)
      set(CMAKE_EXE_LINKER_FLAGS "-static")
    endif()
    add_library(seqgraph SHARED src/graph.cpp)
    set_target_properties(seqgraph PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/lib)
    add_executable(test_seqgraph src/test.cpp)
    target_link_libraries(test_seqgraph seqgraph)
  src/graph.cpp: |
    int nodes() { return 0; }
  src/test.cpp: |
    int nodes();
    int main() { return nodes(); }
cases:
  static-on:
    command: cmake -S . -B build -DBUILD_STATIC=ON
    then: cmake --build build
    expect: block
    symptom: attempted static link of dynamic object
    names: (?i)-static|BUILD_STATIC|static(ally)? link
  library-follows-option:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(seqgraph CXX)
        option(BUILD_STATIC "Build static binaries" OFF)
        if(BUILD_STATIC)
          set(CMAKE_EXE_LINKER_FLAGS "-static")
        endif()
        add_library(seqgraph STATIC src/graph.cpp)
        set_target_properties(seqgraph PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/lib)
        add_executable(test_seqgraph src/test.cpp)
        target_link_libraries(test_seqgraph seqgraph)
    command: cmake -S . -B build -DBUILD_STATIC=ON
    then: cmake --build build
    expect: pass
  only-runtimes-static:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(seqgraph CXX)
        option(BUILD_STATIC "Build static binaries" OFF)
        if(BUILD_STATIC)
          set(CMAKE_EXE_LINKER_FLAGS "-static-libgcc -static-libstdc++")
        endif()
        add_library(seqgraph SHARED src/graph.cpp)
        set_target_properties(seqgraph PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/lib)
        add_executable(test_seqgraph src/test.cpp)
        target_link_libraries(test_seqgraph seqgraph)
    command: cmake -S . -B build -DBUILD_STATIC=ON
    then: cmake --build build
    expect: pass
