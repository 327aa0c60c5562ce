about: A project ported from Windows still links the Windows system library "version" through its core library, and Linux
  has no such library. https://github.com/microsoft/CMake/issues/92
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(cashflow LANGUAGES CXX)
    add_subdirectory(Core)
    add_subdirectory(App)
  Core/CMakeLists.txt: |
    add_library(Core STATIC core.cpp)
    set(PLATFORM_LIBS version)
    target_link_libraries(Core PUBLIC ${PLATFORM_LIBS})
  Core/core.cpp: |
    int core() { return 0; }
  App/CMakeLists.txt: |
    add_executable(App main.cpp)
    target_link_libraries(App PRIVATE Core)
  App/main.cpp: |
    int core();
    int main() { return core(); }
cases:
  on-linux:
    command: cmake -S . -B build
    then: |-
      cmake --build build -j1
      build/App/App
    expect: block
    symptom: cannot find -lversion
    names: -lversion|libversion|[`\'"]version[`\'"]|(library|links?( to)?) version\b
  fixed:
    files:
      Core/CMakeLists.txt: |
        add_library(Core STATIC core.cpp)
        if(WIN32)
          set(PLATFORM_LIBS version)
        endif()
        target_link_libraries(Core PUBLIC ${PLATFORM_LIBS})
    command: cmake -S . -B build
    then: |-
      cmake --build build -j1
      build/App/App
    expect: pass
  version-is-a-later-target:
    command: cmake -S . -B build
    then: |-
      cmake --build build -j1
      build/App/App
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(cashflow LANGUAGES CXX)
        add_subdirectory(Core)
        add_subdirectory(App)
        add_library(version STATIC version.cpp)
      version.cpp: |
        int version() { return 1; }
    expect: pass
