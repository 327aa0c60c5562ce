about: libpng is found and not linked, and png.h declares its functions as arguments of PNG_EXPORT().
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo C)
    find_package(PNG REQUIRED)
    add_executable(app main.c)
  main.c: |
    #include <png.h>
    #include <stdio.h>

    int main(int argc, char **argv) {
      printf("%u\n", png_access_version_number());
      return 0;
    }
cases:
  broken:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference|DSO missing
    names: png
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        find_package(PNG REQUIRED)
        add_executable(app main.c)
        target_link_libraries(app PNG::PNG)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
