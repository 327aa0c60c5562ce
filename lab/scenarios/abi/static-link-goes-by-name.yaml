about: A link has -static and a shared library, and the linker never meets that library in static mode.
cases:
  imported-no-soname-on-a-file-with-a-soname:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.21)
        project(demo C)
        add_library(q SHARED IMPORTED)
        set_target_properties(q PROPERTIES IMPORTED_LOCATION ${CMAKE_SOURCE_DIR}/pre/libq.so)
        set_property(TARGET q PROPERTY IMPORTED_NO_SONAME 1)
        add_executable(app main.c)
        target_link_libraries(app -static q)
      main.c: |
        int lib(void);
        int main(void) { return lib(); }
      lib.c: |
        int lib(void) { return 0; }
    setup: mkdir -p pre && gcc -shared -fPIC lib.c -Wl,-soname,libq.so -o pre/libq.so && gcc -c lib.c && ar rcs pre/libq.a
      lib.o && cp pre/libq.a pre/libr.a
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  bdynamic-with-two-dashes:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.21)
        project(demo C)
        add_library(q SHARED IMPORTED)
        set_target_properties(q PROPERTIES IMPORTED_LOCATION ${CMAKE_SOURCE_DIR}/pre/libq.so)
        add_executable(app main.c)
        target_link_libraries(app -Wl,-static ${CMAKE_SOURCE_DIR}/pre/libr.a -Wl,--Bdynamic q)
      main.c: |
        int lib(void);
        int main(void) { return lib(); }
      lib.c: |
        int lib(void) { return 0; }
    setup: mkdir -p pre && gcc -shared -fPIC lib.c -Wl,-soname,libq.so -o pre/libq.so && gcc -c lib.c && ar rcs pre/libq.a
      lib.o && cp pre/libq.a pre/libr.a
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
