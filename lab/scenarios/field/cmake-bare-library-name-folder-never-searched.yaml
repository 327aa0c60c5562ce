about: On a cluster the storage library lives in a module prefix. The user passes its folder, but the project never
  hands that folder to the linker and links the bare name. https://github.com/nlesc-dirac/sagecal/issues/37
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(skycal C)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/dist/bin)
    set(GRIDSTORE_LIBRARY_DIRS "" CACHE PATH "Folder of the gridstore library")
    message(STATUS "gridstore folder: ${GRIDSTORE_LIBRARY_DIRS}")
    add_subdirectory(src/lib)
    add_subdirectory(src/app)
  src/lib/CMakeLists.txt: |
    add_library(solver STATIC solver.c)
  src/lib/solver.c: |
    int gs_open(const char *);
    int solve(void) { return gs_open("sky"); }
  src/app/CMakeLists.txt: |
    set(APP_LIBS solver -lgridstore -lm)
    add_executable(skycal main.c)
    target_link_libraries(skycal ${APP_LIBS})
  src/app/main.c: |
    int solve(void);
    int main(void) { return solve(); }
setup: |
  set -e
  p=$HOME/modules/gridstore/1.8/lib; mkdir -p $p
  echo 'int gs_open(const char *n) { return !n; }' | gcc -xc -shared -fPIC - -o $p/libgridstore.so
cases:
  module-sets-only-the-run-path:
    env:
      LD_LIBRARY_PATH: $HOME/modules/gridstore/1.8/lib
    command: cmake -S . -B build -DGRIDSTORE_LIBRARY_DIRS=$HOME/modules/gridstore/1.8/lib
    then: cmake --build build && build/dist/bin/skycal
    expect: block
    symptom: cannot find -lgridstore
    names: (?i)gridstore
  folder-given-to-the-linker:
    files:
      src/app/CMakeLists.txt: |
        link_directories(${GRIDSTORE_LIBRARY_DIRS})
        set(APP_LIBS solver -lgridstore -lm)
        add_executable(skycal main.c)
        target_link_libraries(skycal ${APP_LIBS})
    command: cmake -S . -B build -DGRIDSTORE_LIBRARY_DIRS=$HOME/modules/gridstore/1.8/lib
    then: cmake --build build && build/dist/bin/skycal
    expect: pass
  module-sets-both-paths:
    env:
      LD_LIBRARY_PATH: $HOME/modules/gridstore/1.8/lib
      LIBRARY_PATH: $HOME/modules/gridstore/1.8/lib
    command: cmake -S . -B build -DGRIDSTORE_LIBRARY_DIRS=$HOME/modules/gridstore/1.8/lib
    then: cmake --build build && build/dist/bin/skycal
    expect: pass
