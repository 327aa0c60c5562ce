about: Inline code in the headers of an installed solver library calls TBB, but the project links only the solver, so the
  linker reports a DSO missing from the command line. https://github.com/TixiaoShan/LIO-SAM/issues/139
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(mapping LANGUAGES CXX)
    find_package(Solver REQUIRED)
    include_directories(${Solver_INCLUDE_DIR})
    add_executable(map_optimization src/map.cpp)
    target_link_libraries(map_optimization ${Solver_LIBRARIES})
  src/map.cpp: |
    #include <solver/values.h>
    int main() { return make_values(); }
setup: |
  mkdir -p ~/local/lib/cmake/Solver ~/local/include/solver
  cd ~/local
  echo 'namespace tbb { int allocate(int) { return 0; } }' | g++ -xc++ -shared -fPIC -Wl,-soname,libtbb.so.2 -o lib/libtbb.so.2 -
  ln -s libtbb.so.2 lib/libtbb.so
  echo 'namespace tbb { int allocate(int); } int solve() { return tbb::allocate(1); }' | g++ -xc++ -shared -fPIC -Wl,-soname,libsolver.so -o lib/libsolver.so - -Llib -ltbb -Wl,-rpath,$PWD/lib
  echo '#define SOLVER_ALLOCATOR_TBB' > include/solver/config.h
  cat > include/solver/values.h <<'E'
  #include <solver/config.h>
  int solve();
  #ifdef SOLVER_ALLOCATOR_TBB
  namespace tbb { int allocate(int); }
  inline int make_values() { return tbb::allocate(8) + solve(); }
  #else
  inline int make_values() { return solve(); }
  #endif
  E
  printf 'set(Solver_INCLUDE_DIR %s/include)\nset(Solver_LIBRARIES %s/lib/libsolver.so)\n' $PWD $PWD > lib/cmake/Solver/SolverConfig.cmake
cases:
  tbb-not-linked:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/local
    then: |-
      cmake --build build -j1
      build/map_optimization
    expect: block
    symptom: DSO missing from command line
    names: tbb
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(mapping LANGUAGES CXX)
        find_package(Solver REQUIRED)
        include_directories(${Solver_INCLUDE_DIR})
        add_executable(map_optimization src/map.cpp)
        find_library(TBB_LIBRARY tbb)
        target_link_libraries(map_optimization ${Solver_LIBRARIES} ${TBB_LIBRARY})
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/local
    then: |-
      cmake --build build -j1
      build/map_optimization
    expect: pass
  headers-use-plain-allocator:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/local
    then: |-
      cmake --build build -j1
      build/map_optimization
    setup: |
      echo '#define SOLVER_ALLOCATOR_STL' > ~/local/include/solver/config.h
    expect: pass
