about: The dynamic solver always links SUNDIALS' KLU target, even with the sparse option off, and the installed SUNDIALS was
  built without KLU. https://github.com/ORNL/GridKit/issues/212
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(grid CXX)
    option(GRID_ENABLE_SUNDIALS "Use SUNDIALS integrators" OFF)
    option(GRID_ENABLE_SPARSE "Use sparse Jacobians" ON)
    include(cmake/GridAddLibrary.cmake)
    if(GRID_ENABLE_SUNDIALS)
      find_package(SUNDIALS REQUIRED CONFIG)
      add_subdirectory(src/dynamic)
    endif()
  cmake/GridAddLibrary.cmake: |
    macro(grid_add_library target)
      cmake_parse_arguments(arg "" "" "SOURCES;LINK_LIBRARIES" ${ARGN})
      add_library(${target}_shared SHARED ${arg_SOURCES})
      target_link_libraries(${target}_shared PUBLIC ${arg_LINK_LIBRARIES})
      add_library(GRID::${target} ALIAS ${target}_shared)
    endmacro()
  src/dynamic/CMakeLists.txt: |
    set(ode_libs SUNDIALS::ida SUNDIALS::sunlinsolklu)
    grid_add_library(dynamic_solver SOURCES ida.cpp LINK_LIBRARIES ${ode_libs})
  src/dynamic/ida.cpp: |
    extern "C" int ida_version();
    int integrator_version() { return ida_version(); }
setup: |
  install_sundials() {
    p=$PROJECT/opt/$1; shift
    mkdir -p $p/lib/cmake/sundials
    echo 'include("${CMAKE_CURRENT_LIST_DIR}/SUNDIALSTargets.cmake")' > $p/lib/cmake/sundials/SUNDIALSConfig.cmake
    for part in "$@"; do
      echo "int ${part}_version(void) { return 7; }" | gcc -x c -shared -fPIC - -o $p/lib/libsundials_$part.so
      printf 'add_library(SUNDIALS::%s SHARED IMPORTED)\nset_target_properties(SUNDIALS::%s PROPERTIES IMPORTED_LOCATION "%s")\n' \
        $part $part $p/lib/libsundials_$part.so >> $p/lib/cmake/sundials/SUNDIALSTargets.cmake
    done
  }
  install_sundials sundials-dense ida
  install_sundials sundials-full ida sunlinsolklu
cases:
  no-klu:
    command: cmake -S . -B build -DGRID_ENABLE_SUNDIALS=ON -DGRID_ENABLE_SPARSE=OFF -DCMAKE_PREFIX_PATH=$PROJECT/opt/sundials-dense
    then: cmake --build build
    expect: block
    symptom: SUNDIALS::sunlinsolklu
    names: (?i)klu
  klu-only-when-sparse:
    files:
      src/dynamic/CMakeLists.txt: |
        set(ode_libs SUNDIALS::ida)
        if(GRID_ENABLE_SPARSE)
          list(APPEND ode_libs SUNDIALS::sunlinsolklu)
        endif()
        grid_add_library(dynamic_solver SOURCES ida.cpp LINK_LIBRARIES ${ode_libs})
    command: cmake -S . -B build -DGRID_ENABLE_SUNDIALS=ON -DGRID_ENABLE_SPARSE=OFF -DCMAKE_PREFIX_PATH=$PROJECT/opt/sundials-dense
    then: cmake --build build
    expect: pass
  sundials-with-klu:
    command: cmake -S . -B build -DGRID_ENABLE_SUNDIALS=ON -DGRID_ENABLE_SPARSE=OFF -DCMAKE_PREFIX_PATH=$PROJECT/opt/sundials-full
    then: cmake --build build
    expect: pass
