about: The project came as a ZIP snapshot, so the submodule that holds one of its sources is an empty folder. https://github.com/blt4linux/blt4l/issues/57
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(modloader C CXX)
    set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -std=c++11")
    include_directories(detour)
    file(GLOB loader_sources src/*.cc)
    set(detour_sources detour/detour.c)
    add_library(mod_loader SHARED ${detour_sources} ${loader_sources})
    target_link_libraries(mod_loader dl)
  src/hook.cc: |
    extern "C" {
    #include <detour.h>
    }
    int hook() { return detour_install(); }
  .gitmodules: "[submodule \"detour\"]\n\tpath = detour\n\turl = ../detour.git\n[submodule \"scripts\"]\n\tpath = scripts\n\
    \turl = ../scripts.git\n"
setup: |
  mkdir -p detour scripts
cases:
  as-reported:
    command: cmake -S . -B build
    then: cmake --build build && true
    expect: block
    symptom: Cannot find source file
    names: submodule|detour
  fixed:
    command: cmake -S . -B build
    then: cmake --build build && true
    files:
      detour/detour.c: |
        int detour_install(void) { return 0; }
      detour/detour.h: |
        int detour_install(void);
      scripts/base.lua: |
        return {}
    expect: pass
  near-miss:
    command: cmake -S . -B build
    then: cmake --build build && true
    files:
      detour/detour.c: |
        int detour_install(void) { return 0; }
      detour/detour.h: |
        int detour_install(void);
    expect: pass
