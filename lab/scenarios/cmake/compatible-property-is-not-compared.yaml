about: Libraries disagree on a COMPATIBLE_INTERFACE_STRING property where CMake does not compare them.
needs:
- cmake-4
cases:
  user-is-an-object-library:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.24)
        project(demo C)
        add_library(v5 INTERFACE)
        set_target_properties(v5 PROPERTIES INTERFACE_API_MAJOR 5 COMPATIBLE_INTERFACE_STRING API_MAJOR)
        add_library(v6 INTERFACE)
        set_target_properties(v6 PROPERTIES INTERFACE_API_MAJOR 6 COMPATIBLE_INTERFACE_STRING API_MAJOR)
        add_library(m OBJECT lib.c)
        target_link_libraries(m PRIVATE v5 v6)
      lib.c: |
        int lib(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  holders-are-object-libraries:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.21)
        project(demo C)
        add_library(v5 OBJECT old.c)
        add_library(v6 OBJECT new.c)
        set_target_properties(v5 PROPERTIES INTERFACE_API_MAJOR 5 COMPATIBLE_INTERFACE_STRING API_MAJOR)
        set_target_properties(v6 PROPERTIES INTERFACE_API_MAJOR 6 COMPATIBLE_INTERFACE_STRING API_MAJOR)
        add_executable(app main.c)
        target_link_libraries(app PRIVATE v5 v6)
      main.c: |
        int main(void) { return 0; }
      old.c: |
        int old_api(void) { return 5; }
      new.c: |
        int new_api(void) { return 6; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  holders-are-compile-only:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.27)
        project(demo C)
        add_library(v5 INTERFACE)
        set_target_properties(v5 PROPERTIES INTERFACE_API_MAJOR 5 COMPATIBLE_INTERFACE_STRING API_MAJOR)
        add_library(v6 INTERFACE)
        set_target_properties(v6 PROPERTIES INTERFACE_API_MAJOR 6 COMPATIBLE_INTERFACE_STRING API_MAJOR)
        add_executable(app main.c)
        target_link_libraries(app PRIVATE $<COMPILE_ONLY:v5> $<COMPILE_ONLY:v6>)
      main.c: |
        int main(void) { return 0; }
    env:
      PATH: $LAB/cmake-4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  one-holder-excludes-the-other:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.24)
        project(demo C)
        add_library(v5 INTERFACE)
        set_target_properties(v5 PROPERTIES INTERFACE_API_MAJOR 5 COMPATIBLE_INTERFACE_STRING API_MAJOR)
        add_library(v6 INTERFACE)
        set_target_properties(v6 PROPERTIES INTERFACE_API_MAJOR 6 COMPATIBLE_INTERFACE_STRING API_MAJOR)
        add_executable(app main.c)
        target_link_libraries(app v5 v6)
        set_property(TARGET v6 PROPERTY INTERFACE_LINK_LIBRARIES_DIRECT_EXCLUDE v5)
      main.c: |
        int main(void) { return 0; }
      lib.c: |
        int lib(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
