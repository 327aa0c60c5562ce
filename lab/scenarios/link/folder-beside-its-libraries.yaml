about: >
  A folder is on a link line, where CMake drops it. That is harmless unless something in it is needed and comes no other way.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(meter C)
    add_executable(meter main.c)
    target_link_libraries(meter PRIVATE ${FILTER_LIBRARIES})
  main.c: |
    int filter_run(void);
    int main(void) { return filter_run(); }
setup: |
  mkdir -p ~/filter/lib && cd ~/filter/lib
  echo 'int filter_run(void) { return 0; }' | cc -xc -shared -fPIC - -o libfilter.so
  echo 'int other_run(void) { return 0; }' | cc -xc -shared -fPIC - -o libother.so
cases:
  folder-and-the-wrong-library:
    command: cmake -S . -B build "-DFILTER_LIBRARIES=$HOME/filter/lib;$HOME/filter/lib/libother.so"
    then: cmake --build build
    expect: block
    symptom: undefined reference to .filter_run
    names: libfilter\.so
  folder-and-the-library: &healthy
    command: cmake -S . -B build "-DFILTER_LIBRARIES=$HOME/filter/lib;$HOME/filter/lib/libfilter.so"
    then: cmake --build build && build/meter
    expect: pass
    may_warn: true
  nothing-in-it-is-used:
    <<: *healthy
    files:
      main.c: |
        int main(void) { return 0; }
    command: cmake -S . -B build -DFILTER_LIBRARIES=$HOME/filter/lib
