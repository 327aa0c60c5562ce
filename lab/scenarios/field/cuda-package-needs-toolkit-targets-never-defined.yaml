about: 'An installed solver''s exported target names a CUDA:: library in its link interface, but neither its package file
  nor the project looks for the toolkit. https://github.com/strasdat/Sophus/issues/523'
needs:
- cuda-12.4
files:
  SolverConfig.cmake: |
    include(CMakeFindDependencyMacro)

    include(${CMAKE_CURRENT_LIST_DIR}/SolverTargets.cmake)
  SolverTargets.cmake: |
    add_library(Solver::solver INTERFACE IMPORTED)
    set_target_properties(Solver::solver PROPERTIES INTERFACE_LINK_LIBRARIES "m;CUDA::cudart")
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(liegroups CXX)
    include(cmake/Probe.cmake)

    add_subdirectory(test)
  test/CMakeLists.txt: |
    find_package(Solver QUIET)
    add_executable(fit fit.cpp)
    if(Solver_FOUND)
      target_link_libraries(fit PRIVATE Solver::solver)
    endif()
  test/fit.cpp: |
    int main() { return 0; }
  cmake/Probe.cmake: |
    file(WRITE ${CMAKE_BINARY_DIR}/probe/expect.cpp "int main(int c, char**) { return __builtin_expect(c, 1); }\n")
    try_compile(HAVE_EXPECT ${CMAKE_BINARY_DIR}/probe/out ${CMAKE_BINARY_DIR}/probe/expect.cpp)
    if(HAVE_EXPECT)
      add_definitions(-DHAVE_EXPECT)
    endif()
    execute_process(COMMAND uname -m OUTPUT_VARIABLE BUILD_MACHINE OUTPUT_STRIP_TRAILING_WHITESPACE)
    message(STATUS "Building on ${BUILD_MACHINE}")
    find_package(Doxygen QUIET)
setup: |
  mkdir -p ~/opt/lib/cmake/Solver && mv Solver*.cmake ~/opt/lib/cmake/Solver/
cases:
  nobody-finds-the-toolkit:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt
    then: cmake --build build && build/test/fit
    expect: block
    symptom: CUDA::cudart
    names: CUDA::|CUDAToolkit
  package-finds-its-dependency:
    files:
      SolverConfig.cmake: |
        include(CMakeFindDependencyMacro)
        find_dependency(CUDAToolkit)
        include(${CMAKE_CURRENT_LIST_DIR}/SolverTargets.cmake)
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt
    then: cmake --build build && build/test/fit
    expect: pass
  parent-folder-found-it:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(liegroups CXX)
        include(cmake/Probe.cmake)
        find_package(CUDAToolkit QUIET)
        add_subdirectory(test)
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt
    then: cmake --build build && build/test/fit
    expect: pass
  found-but-not-linked:
    files:
      test/CMakeLists.txt: |
        find_package(Solver QUIET)
        add_executable(fit fit.cpp)
        if(Solver_FOUND)
          message(STATUS "Solver is available")
        endif()
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt
    then: cmake --build build && build/test/fit
    expect: pass
