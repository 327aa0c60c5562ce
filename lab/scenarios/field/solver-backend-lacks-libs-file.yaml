about: The planner reads extra link flags from a LIBS file in the chosen SAT backend's folder, and that backend has no such
  file in a fresh checkout. https://github.com/domschrei/lilotane/issues/3
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(planner C CXX)
    if(NOT SAT_BACKEND)
      set(SAT_BACKEND quicksat)
    endif()
    set(backend_dir ${CMAKE_SOURCE_DIR}/lib/${SAT_BACKEND})
    file(READ ${backend_dir}/LIBS backend_libs)
    string(STRIP "${backend_libs}" backend_libs)
    add_library(backend STATIC ${backend_dir}/glue.c)
    add_executable(planner src/main.cpp)
    target_link_libraries(planner backend ${backend_libs})
  lib/quicksat/LIBS: |
    -lm
  lib/quicksat/glue.c: |
    int sat_solve(void) { return 10; }
  lib/deepsat/glue.c: |
    int sat_solve(void) { return 10; }
  src/main.cpp: |
    extern "C" int sat_solve();
    int main() { return sat_solve() != 10; }
cases:
  backend-without-file:
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=RELEASE -DSAT_BACKEND=deepsat
    then: cmake --build build
    expect: block
    symptom: failed to open for reading
    names: LIBS
  read-only-if-present:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.13)
        project(planner C CXX)
        if(NOT SAT_BACKEND)
          set(SAT_BACKEND quicksat)
        endif()
        set(backend_dir ${CMAKE_SOURCE_DIR}/lib/${SAT_BACKEND})
        if(EXISTS ${backend_dir}/LIBS)
          file(READ ${backend_dir}/LIBS backend_libs)
        endif()
        string(STRIP "${backend_libs}" backend_libs)
        add_library(backend STATIC ${backend_dir}/glue.c)
        add_executable(planner src/main.cpp)
        target_link_libraries(planner backend ${backend_libs})
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=RELEASE -DSAT_BACKEND=deepsat
    then: cmake --build build && build/planner
    expect: pass
  backend-with-file:
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=RELEASE -DSAT_BACKEND=quicksat
    then: cmake --build build && build/planner
    expect: pass
