about: A source that configuring writes includes a project file by a path that leads up out of the build folder, which is
  not there yet.
cases:
  configured-source-includes-a-header-above:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.21)
        project(demo C)
        configure_file(version.c.in version.c)
        add_executable(app main.c ${CMAKE_BINARY_DIR}/version.c)
      main.c: |
        int version(void);
        int main(void) { return version(); }
      version.c.in: |
        #include "../include/version.h"
        int version(void) { return 0; }
      include/version.h: |
        int version(void);
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  written-unity-source-includes-a-source-above:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.21)
        project(demo C)
        file(WRITE ${CMAKE_BINARY_DIR}/version.c "#include \"../real.c\"\n")
        add_executable(app main.c ${CMAKE_BINARY_DIR}/version.c)
      main.c: |
        int version(void);
        int main(void) { return version(); }
      real.c: |
        int version(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
