about: Static links that work. CMake passes a .so without a soname (or a linker script such as glibc's libm.so) as -lNAME,
  so the archive is taken; and -Xlinker -static is only a switch for the next libraries.
needs:
- debian
cases:
  find-library-m-with-static:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c)
        find_library(M m)
        target_sources(app PRIVATE f.c)
        target_link_libraries(app ${M} -static)
      main.c: |
        int f(void);
        int main(void) { return f() - 1; }
      f.c: |
        int counter;
        int f(void) { return ++counter; }
    setup: mkdir lib; gcc -fPIC -c f.c; gcc -shared f.o -o lib/libf.so ; ar rc lib/libf.a f.o; rm f.o
    command: cmake -S . -B build
    then: |-
      cmake --build build
      build/app
    expect: pass
  library-without-soname-has-an-archive-beside-it:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c)
        find_library(F f PATHS ${CMAKE_SOURCE_DIR}/lib)
        target_link_libraries(app ${F} -static)
      main.c: |
        int f(void);
        int main(void) { return f() - 1; }
      f.c: |
        int counter;
        int f(void) { return ++counter; }
    setup: mkdir lib; gcc -fPIC -c f.c; gcc -shared f.o -o lib/libf.so ; ar rc lib/libf.a f.o; rm f.o
    command: cmake -S . -B build
    then: |-
      cmake --build build
      build/app
    expect: pass
  imported-no-soname:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c)
        add_library(f SHARED IMPORTED)
        set_target_properties(f PROPERTIES IMPORTED_LOCATION ${CMAKE_SOURCE_DIR}/lib/libf.so IMPORTED_NO_SONAME ON)
        target_link_libraries(app f -static)
      main.c: |
        int f(void);
        int main(void) { return f() - 1; }
      f.c: |
        int counter;
        int f(void) { return ++counter; }
    setup: mkdir lib; gcc -fPIC -c f.c; gcc -shared f.o -o lib/libf.so ; ar rc lib/libf.a f.o; rm f.o
    command: cmake -S . -B build
    then: |-
      cmake --build build
      build/app
    expect: pass
  xlinker-static-for-one-library:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c)
        add_library(d SHARED f.c)
        target_link_libraries(app d -Xlinker -static -lresolv -Xlinker -Bdynamic)
      main.c: |
        int f(void);
        int main(void) { return f() - 1; }
      f.c: |
        int counter;
        int f(void) { return ++counter; }
    setup: mkdir lib; gcc -fPIC -c f.c; gcc -shared f.o -o lib/libf.so -Wl,-soname,libf.so; ar rc lib/libf.a f.o; rm f.o
    command: cmake -S . -B build
    then: |-
      cmake --build build
      build/app
    expect: pass
