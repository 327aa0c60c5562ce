about: A required solver package depends on a second one, which depends on OpenMP. The chosen Clang has no OpenMP runtime
  installed. https://github.com/ORNL/GridKit/issues/311
needs:
- debian
files:
  pkg/Integrator/IntegratorConfig.cmake: |
    include(CMakeFindDependencyMacro)
    find_dependency(SparseBase)
    add_library(Integrator::core INTERFACE IMPORTED)
    set_property(TARGET Integrator::core PROPERTY INTERFACE_LINK_LIBRARIES SparseBase::base)
  pkg/SparseBase/SparseBaseConfig.cmake: |
    include(CMakeFindDependencyMacro)
    set(SPARSEBASE_THREADED ON)
    if(SPARSEBASE_THREADED)
      find_dependency(OpenMP COMPONENTS C)
    endif()
    add_library(SparseBase::base INTERFACE IMPORTED)
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(grid C)
    include(cmake/Revision.cmake)
    set(GRID_INTEGRATOR REQUIRED CACHE STRING "REQUIRED or QUIET")
    find_package(Integrator CONFIG ${GRID_INTEGRATOR})
    add_executable(grid main.c)
    target_link_libraries(grid PRIVATE $<TARGET_NAME_IF_EXISTS:Integrator::core>)
  main.c: |
    int main(void) { return 0; }
  cmake/Revision.cmake: |
    find_package(Git QUIET)
    set(SOURCE_REVISION "tarball")
    if(GIT_FOUND)
      execute_process(COMMAND ${GIT_EXECUTABLE} rev-parse --short HEAD WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
        RESULT_VARIABLE _rc OUTPUT_VARIABLE _rev ERROR_QUIET OUTPUT_STRIP_TRAILING_WHITESPACE)
      if(_rc EQUAL 0)
        set(SOURCE_REVISION "${_rev}")
      endif()
    endif()
    file(WRITE ${PROJECT_BINARY_DIR}/revision.h "#define REVISION \"${SOURCE_REVISION}\"\n")
setup: |
  mkdir -p ~/opt/lib/cmake; mv pkg/* ~/opt/lib/cmake; rmdir pkg
cases:
  clang-without-libomp:
    env:
      CC: clang-16
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt
    then: cmake --build build && build/grid
    expect: block
    symptom: Could NOT find OpenMP
    names: omp|OpenMP
  gcc:
    env:
      CC: gcc
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt
    then: cmake --build build && build/grid
    expect: pass
  package-built-serial:
    files:
      pkg/SparseBase/SparseBaseConfig.cmake: |
        include(CMakeFindDependencyMacro)
        set(SPARSEBASE_THREADED OFF)
        if(SPARSEBASE_THREADED)
          find_dependency(OpenMP COMPONENTS C)
        endif()
        add_library(SparseBase::base INTERFACE IMPORTED)
    env:
      CC: clang-16
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt
    then: cmake --build build && build/grid
    expect: pass
  package-optional:
    env:
      CC: clang-16
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt -DGRID_INTEGRATOR=QUIET
    then: cmake --build build && build/grid
    expect: pass
