about: The build's shared library calls a function that nothing links, which fails the link of its program.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo C)
    add_library(store SHARED store.c)
    add_executable(app main.c)
    target_link_libraries(app store)
  store.c: |
    #include <zlib.h>
    int packs(void) { return zlibVersion() != 0; }
  main.c: |
    int packs(void);
    int main(void) { return !packs(); }
cases:
  linked-by-neither:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .zlibVersion
    names: zlibVersion
  linked-by-the-library:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_library(store SHARED store.c)
        add_executable(app main.c)
        target_link_libraries(app store)
        target_link_libraries(store PRIVATE z)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  linked-by-the-program:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_library(store SHARED store.c)
        add_executable(app main.c)
        target_link_libraries(app store)
        target_link_libraries(app z)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  left-to-the-loader:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_library(store SHARED store.c)
        add_executable(app main.c)
        target_link_libraries(app store)
        target_link_options(app PRIVATE -Wl,--allow-shlib-undefined)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
