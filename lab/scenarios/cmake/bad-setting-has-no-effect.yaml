about: The project names an archiver or a compile feature that does not exist, and CMake never uses it.
files:
  CMakeLists.txt: |+
    cmake_minimum_required(VERSION 3.18)
    project(demo C CXX)
    set(CMAKE_AR llvm-ar-99 CACHE FILEPATH "")
    add_library(l STATIC main.cpp)

cases:
  archiver-cached-too-late:
    files:
      main.cpp: |
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  ranlib-cached-too-late:
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.18)
        project(demo C CXX)
        set(CMAKE_RANLIB nosuch-ranlib CACHE STRING "")
        add_library(l STATIC main.cpp)

      main.cpp: |
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  feature-of-an-unused-interface:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C CXX)
        add_executable(app main.cpp)
        add_library(i INTERFACE)
        target_compile_features(i INTERFACE c++17)
      main.cpp: |
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
