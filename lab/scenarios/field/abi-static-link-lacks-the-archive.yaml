about: The project links statically by default. Its search finds the shared compression library, but no archive
  of it is installed, so the link cannot resolve the name. https://github.com/philres/ngmlr/issues/22
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(aligner C)
    option(STATIC "Link statically" ON)
    find_library(SQUEEZE_LIBRARY squeeze)
    if(NOT SQUEEZE_LIBRARY)
      message(FATAL_ERROR "squeeze is needed")
    endif()
    add_subdirectory(src)
  src/CMakeLists.txt: |
    add_executable(app main.c)
    target_link_libraries(app squeeze)
    if(STATIC)
      set_target_properties(app PROPERTIES LINK_FLAGS "-static")
    endif()
  src/main.c: |
    int squeeze(void);
    int main(void) { return squeeze(); }
setup: |
  mkdir -p ~/opt/{lib,static}; cd ~/opt
  echo 'int squeeze(void) { return 0; }' | gcc -c -fPIC -xc - -o s.o; gcc -shared s.o -o lib/libsqueeze.so
cases:
  shared-only:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: cannot find -lsqueeze
    names: squeeze
    env:
      CMAKE_PREFIX_PATH: $HOME/opt
      LIBRARY_PATH: $HOME/opt/lib:$HOME/opt/static
  fixed:
    command: cmake -S . -B build -DSTATIC=OFF
    then: cmake --build build
    expect: pass
    env:
      CMAKE_PREFIX_PATH: $HOME/opt
      LIBRARY_PATH: $HOME/opt/lib:$HOME/opt/static
  archive-in-a-later-folder:
    setup: |
      cd ~/opt; ar rcs static/libsqueeze.a s.o
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    env:
      CMAKE_PREFIX_PATH: $HOME/opt
      LIBRARY_PATH: $HOME/opt/lib:$HOME/opt/static
