about: An installed package's target links OpenMP::OpenMP_CXX, and its config file never looks for OpenMP, so the consumer
  has no such target. https://github.com/swri-robotics/descartes_light/issues/106
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(motion LANGUAGES CXX)
    find_package(ladder REQUIRED)
    add_subdirectory(planner)
  planner/CMakeLists.txt: |
    add_executable(planner main.cpp)
    target_link_libraries(planner PRIVATE ladder::core)
  planner/main.cpp: |
    extern "C" {
    #include <ladder.h>
    }
    int main() { return ladder_solve(); }
setup: |
  mkdir -p ~/prefix/include ~/prefix/lib/cmake/ladder && cd ~/prefix
  echo 'int ladder_solve(void);' > include/ladder.h
  echo 'int ladder_solve(void) { return 0; }' | gcc -xc -shared -fPIC -o lib/libladder.so -
  cat > ~/prefix/lib/cmake/ladder/ladderConfig.cmake <<'END'
  get_filename_component(_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  add_library(ladder::core SHARED IMPORTED)
  set_target_properties(ladder::core PROPERTIES
    IMPORTED_LOCATION "${_prefix}/lib/libladder.so"
    INTERFACE_INCLUDE_DIRECTORIES "${_prefix}/include"
    INTERFACE_LINK_LIBRARIES "OpenMP::OpenMP_CXX")
  END
cases:
  no-find-dependency:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/prefix
    then: cmake --build build && build/planner/planner
    expect: block
    symptom: OpenMP::OpenMP_CXX
    names: OpenMP
  fixed:
    setup: |
      sed -i '1i include(CMakeFindDependencyMacro)\nfind_dependency(OpenMP)' ~/prefix/lib/cmake/ladder/ladderConfig.cmake
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/prefix
    then: cmake --build build && build/planner/planner
    expect: pass
  consumer-finds-it-afterwards:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(motion LANGUAGES CXX)
        find_package(ladder REQUIRED)
        find_package(OpenMP REQUIRED)
        add_subdirectory(planner)
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/prefix
    then: cmake --build build && build/planner/planner
    expect: pass
