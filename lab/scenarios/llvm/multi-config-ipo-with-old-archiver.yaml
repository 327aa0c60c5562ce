about: An initial cache pins the compiler's archiver to llvm-ar-14 and enables IPO for Release; the generator is multi-configuration.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.22)
    project(rt C)
    add_library(rt STATIC rt.c)
  rt.c: |
    int rt_load(int* p) { return *p; }
  site.cmake: |
    set(CMAKE_C_COMPILER clang-16 CACHE STRING "")
    foreach(tool AR RANLIB)
      string(TOLOWER ${tool} name)
      set(CMAKE_C_COMPILER_${tool} /usr/bin/llvm-${name}-14 CACHE FILEPATH "")
    endforeach()
    set(CMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE ON CACHE BOOL "")
cases:
  release:
    command: cmake -S . -B build -G "Ninja Multi-Config" -C site.cmake -DCMAKE_CONFIGURATION_TYPES=Release
    then: cmake --build build
    expect: block
    symptom: 'Producer: |Opaque pointers|Invalid record'
    names: (?i)llvm-ar|archiver
  matching-archiver:
    files:
      site.cmake: |
        set(CMAKE_C_COMPILER clang-16 CACHE STRING "")
        foreach(tool AR RANLIB)
          string(TOLOWER ${tool} name)
          set(CMAKE_C_COMPILER_${tool} /usr/bin/llvm-${name}-16 CACHE FILEPATH "")
        endforeach()
        set(CMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE ON CACHE BOOL "")
    command: cmake -S . -B build -G "Ninja Multi-Config" -C site.cmake -DCMAKE_CONFIGURATION_TYPES=Release
    then: cmake --build build
    expect: pass
  default-configuration-is-debug:
    command: cmake -S . -B build -G "Ninja Multi-Config" -C site.cmake
    then: cmake --build build
    expect: pass
