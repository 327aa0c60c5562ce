about: BZip2 is found and not linked, and bzlib.h writes each name as BZ_API(name)(...).
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo C)
    find_package(BZip2 REQUIRED)
    add_executable(app main.c)
  main.c: |
    #include <bzlib.h>
    #include <stdio.h>

    int main(int argc, char **argv) {
      puts(BZ2_bzlibVersion());
      return 0;
    }
cases:
  broken:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference|DSO missing
    names: bz2
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        find_package(BZip2 REQUIRED)
        add_executable(app main.c)
        target_link_libraries(app BZip2::BZip2)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
