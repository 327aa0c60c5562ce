about: libjpeg is found and not linked, and its header is named jpeglib.h.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo C)
    find_package(JPEG REQUIRED)
    add_executable(app main.c)
  main.c: |
    #include <stddef.h>
    #include <stdio.h>
    #include <jpeglib.h>
    #include <stdio.h>

    int main(int argc, char **argv) {
      struct jpeg_error_mgr errors;
      jpeg_std_error(&errors);
      return 0;
    }
cases:
  broken:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference|DSO missing
    names: jpeg
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        find_package(JPEG REQUIRED)
        add_executable(app main.c)
        target_link_libraries(app JPEG::JPEG)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
