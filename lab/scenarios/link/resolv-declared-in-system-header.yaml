about: libresolv is not linked, and ns_initparse is declared in <arpa/nameser.h>, behind resolv.h.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo C)
    add_executable(app main.c)
  main.c: |
    #include <resolv.h>
    #include <stdio.h>

    int main(int argc, char **argv) {
      ns_msg message;
      unsigned char answer[512] = {0};
      if (ns_initparse(answer, 512, &message) < 0) return 1;
      return 0;
    }
cases:
  broken:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference|DSO missing
    names: resolv
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c)
        target_link_libraries(app resolv)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
