about: A version script is named by a relative path, which the linker takes from the build folder.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(codec C)
    set(EXPORTS codec.map CACHE STRING "The version script")
    configure_file(codec.map generated.map COPYONLY)
    add_library(codec SHARED codec.c)
    target_link_options(codec PRIVATE "LINKER:--version-script=${EXPORTS}")
  codec.c: |
    int decode(void) { return 0; }
  codec.map: |
    { global: decode; local: *; };
cases:
  relative-path:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: cannot open linker script file codec.map
    names: codec\.map
  whole-path:
    command: cmake -S . -B build -DEXPORTS=$PROJECT/codec.map
    then: cmake --build build
    expect: pass
  written-while-configuring:
    command: cmake -S . -B build -DEXPORTS=generated.map
    then: cmake --build build
    expect: pass
