about: find_library looks for a sibling project's library that was never installed, and the unchecked result is linked. https://github.com/ISCDtoolbox/AdaptTools/issues/3
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(meshtools C)
    find_library(Basics NAMES Basics HINTS "$ENV{HOME}/lib")
    find_library(M_LIB m)
    foreach(tool interp metric)
      add_library(${tool}_a STATIC sources/${tool}.c)
      target_link_libraries(${tool}_a ${M_LIB} ${Basics})
    endforeach()
    add_executable(meshtool sources/main.c)
    target_link_libraries(meshtool interp_a metric_a)
  sources/interp.c: |
    int timer(void);
    int interp(void) { return timer(); }
  sources/metric.c: |
    int timer(void);
    int metric(void) { return timer(); }
  sources/main.c: |
    int interp(void), metric(void);
    int main(void) { return interp() + metric(); }
cases:
  not-installed:
    command: cmake -S . -B build
    then: cmake --build build -j1 && build/meshtool
    expect: block
    symptom: set to NOTFOUND
    names: Basics
  fixed:
    setup: |
      mkdir $HOME/lib
      echo 'int timer(void) { return 0; }' | gcc -xc -shared -fPIC - -o $HOME/lib/libBasics.so
    command: cmake -S . -B build
    then: cmake --build build -j1 && build/meshtool
    expect: pass
  static-copy-in-a-prefix:
    setup: |
      mkdir -p $HOME/toolbox/lib
      echo 'int timer(void) { return 0; }' | gcc -xc -c - -o $HOME/t.o
      ar rcs $HOME/toolbox/lib/libBasics.a $HOME/t.o
    env:
      CMAKE_PREFIX_PATH: $HOME/toolbox
    command: cmake -S . -B build
    then: cmake --build build -j1 && build/meshtool
    expect: pass
