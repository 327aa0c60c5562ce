about: A shared library comes first and defines the function, so its static twin gives the link nothing.
needs: [debian]
cases:
  twin-lacks-its-dependency:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_library(io SHARED io.c)
        target_link_libraries(io PRIVATE z)
        add_library(io_static STATIC io.c)
        add_executable(app main.c)
        target_link_libraries(app io io_static)
      io.c: |
        #include <zlib.h>
        int io(void) { return !zlibVersion(); }
      main.c: |
        int io(void);
        int main(void) { return io(); }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  twin-lacks-pic:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_library(core SHARED core.c)
        add_library(core_static STATIC core.c)
        add_library(plug SHARED plug.c)
        target_link_libraries(plug PRIVATE core core_static)
      core.c: |
        int counter;
        int next_id(void) { return ++counter; }
      plug.c: |
        int next_id(void);
        int plug(void) { return next_id(); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
