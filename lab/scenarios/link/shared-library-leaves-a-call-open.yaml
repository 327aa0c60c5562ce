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
  as-needed-first-of-two:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        add_library(v SHARED z.c)
        add_library(s SHARED s.c)
        add_executable(app m.c)
        target_link_libraries(app s v)
        target_link_options(app PRIVATE -Wl,--as-needed)
      z.c: |
        #include <zlib.h>
        int ver(void) { return zlibVersion()[0]; }
      m.c: |
        int ver(void);
        int main(void) { return !ver(); }
      s.c: |
        int ver(void) { return 1; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  as-needed-namesake:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        add_library(v SHARED z.c)
        add_executable(app m.c)
        target_link_libraries(app v)
        target_link_options(app PRIVATE -Wl,--as-needed)
        add_library(s STATIC s.c)
        set_property(TARGET app PROPERTY LINK_LIBRARIES s v)
      z.c: |
        #include <zlib.h>
        int ver(void) { return zlibVersion()[0]; }
      m.c: |
        int ver(void);
        int main(void) { return !ver(); }
      s.c: |
        int ver(void) { return 1; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  exclude-libs:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        add_library(s STATIC z.c)
        set_target_properties(s PROPERTIES POSITION_INDEPENDENT_CODE ON)
        target_compile_options(s PRIVATE -ffunction-sections)
        add_library(v SHARED v.c)
        target_link_libraries(v PRIVATE s)
        target_link_options(v PRIVATE -Wl,--gc-sections -Wl,--exclude-libs,ALL)
        add_executable(app m.c)
        target_link_libraries(app v)
      z.c: |
        #include <zlib.h>
        int packed(void) { return zlibVersion()[0]; }
        int plain(void) { return 1; }
      m.c: |
        int ver(void);
        int main(void) { return !ver(); }
      v.c: |
        int plain(void);
        int ver(void) { return plain(); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  hidden-and-collected:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        add_library(v SHARED z.c)
        add_executable(app m.c)
        target_link_libraries(app v)
        target_link_options(v PRIVATE -Wl,--gc-sections)
        target_compile_options(v PRIVATE -ffunction-sections)
      z.c: |
        #include <zlib.h>
        __attribute__((visibility("hidden"))) int spare(void) { return zlibVersion()[0]; }
        int ver(void) { return 1; }
      m.c: |
        int ver(void);
        int main(void) { return !ver(); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
