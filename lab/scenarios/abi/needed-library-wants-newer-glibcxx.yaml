about: The linked library is plain C, but the library it needs through its RUNPATH was built by GCC 15.
needs:
- gcc-15
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.21)
    project(route CXX)
    find_package(Solver CONFIG REQUIRED)
    add_executable(route main.cc)
    target_link_libraries(route PRIVATE Solver::capi)
  sdk/SolverConfig.cmake: |
    add_library(Solver::capi SHARED IMPORTED)
    set_property(TARGET Solver::capi PROPERTY IMPORTED_LOCATION ${CMAKE_CURRENT_LIST_DIR}/lib/libsolver.so)
  main.cc: |
    #include <iostream>
    extern "C" int solve();
    int main() { std::cout << solve(); }
setup: |
  mkdir -p sdk/lib/impl
  printf '#include <iostream>\nextern "C" int engine() { std::cout << "ok"; return 0; }\n' > ~/e.cc
  $LAB/gcc-15/bin/g++ -O2 -shared -fPIC ~/e.cc -Wl,-soname,libengine.so.1 -o sdk/lib/impl/libengine.so.1
  echo 'int engine(void); int solve(void) { return engine(); }' > ~/s.c
  gcc -shared -fPIC ~/s.c sdk/lib/impl/libengine.so.1 -Wl,-rpath,'$ORIGIN/impl' -Wl,-soname,libsolver.so -o sdk/lib/libsolver.so
cases:
  indirect:
    env:
      Solver_DIR: $PROJECT/sdk
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .*@GLIBCXX_3\.4\.32
    names: GLIBCXX|libstdc\+\+
  engine-rebuilt:
    env:
      Solver_DIR: $PROJECT/sdk
    setup: |
      g++ -O2 -shared -fPIC ~/e.cc -Wl,-soname,libengine.so.1 -o sdk/lib/impl/libengine.so.1
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  engine-carries-its-runtime:
    env:
      Solver_DIR: $PROJECT/sdk
    setup: |
      $LAB/gcc-15/bin/g++ -O2 -shared -fPIC -static-libstdc++ -Wl,--exclude-libs,ALL ~/e.cc -Wl,-soname,libengine.so.1 -o sdk/lib/impl/libengine.so.1
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
