about: The site has Zoltan only as a static archive compiled without -fPIC, and the Python bindings pull it into a shared
  module. https://github.com/OPM/opm-simulators/issues/3805
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(simulators C CXX)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
    option(OPM_ENABLE_PYTHON "Python bindings" OFF)
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
    find_package(ZOLTAN REQUIRED)
    add_library(opmsimulators STATIC src/partition.cpp)
    target_include_directories(opmsimulators PUBLIC ${ZOLTAN_INCLUDE_DIRS})
    target_link_libraries(opmsimulators PUBLIC ${ZOLTAN_LIBRARIES})
    if(OPM_ENABLE_PYTHON)
      add_subdirectory(python)
    endif()
  cmake/FindZOLTAN.cmake: |
    find_path(ZOLTAN_INCLUDE_DIRS zoltan.h PATH_SUFFIXES include trilinos)
    find_library(ZOLTAN_LIBRARIES NAMES zoltan trilinos_zoltan)
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(ZOLTAN DEFAULT_MSG ZOLTAN_LIBRARIES ZOLTAN_INCLUDE_DIRS)
  python/CMakeLists.txt: |
    add_library(simulators MODULE module.cpp)
    set_target_properties(simulators PROPERTIES PREFIX "")
    target_link_libraries(simulators PRIVATE opmsimulators)
  python/module.cpp: |
    const char* partitioner();
    extern "C" const char* simulators_partitioner() { return partitioner(); }
  src/partition.cpp: |
    #include <zoltan.h>
    const char* partitioner() { return Zoltan_LB_Method(1); }
cases:
  archive-without-pic:
    setup: |
      mkdir -p ~/zoltan/{include,lib} && cd ~/zoltan
      echo 'extern "C" const char* Zoltan_LB_Method(int);' > include/zoltan.h
      echo 'int Zoltan_Calls; const char* Zoltan_LB_Method(int graph) { ++Zoltan_Calls; return graph ? "GRAPH" : "RCB"; }' > lb_balance.c
      gcc -O2 -fno-pic -c lb_balance.c && ar rcs lib/libzoltan.a lb_balance.o && rm lb_balance.[co]
    command: cmake -S . -B build -DZOLTAN_ROOT=$HOME/zoltan -DOPM_ENABLE_PYTHON=ON
    then: cmake --build build
    expect: block
    symptom: libzoltan.*recompile with -fPIC
    names: PIC|(?i:position.independent)
  archive-with-pic:
    setup: |
      mkdir -p ~/zoltan/{include,lib} && cd ~/zoltan
      echo 'extern "C" const char* Zoltan_LB_Method(int);' > include/zoltan.h
      echo 'int Zoltan_Calls; const char* Zoltan_LB_Method(int graph) { ++Zoltan_Calls; return graph ? "GRAPH" : "RCB"; }' > lb_balance.c
      gcc -O2 -fPIC -c lb_balance.c && ar rcs lib/libzoltan.a lb_balance.o && rm lb_balance.[co]
    command: cmake -S . -B build -DZOLTAN_ROOT=$HOME/zoltan -DOPM_ENABLE_PYTHON=ON
    then: cmake --build build
    expect: pass
  no-bindings:
    setup: |
      mkdir -p ~/zoltan/{include,lib} && cd ~/zoltan
      echo 'extern "C" const char* Zoltan_LB_Method(int);' > include/zoltan.h
      echo 'int Zoltan_Calls; const char* Zoltan_LB_Method(int graph) { ++Zoltan_Calls; return graph ? "GRAPH" : "RCB"; }' > lb_balance.c
      gcc -O2 -fno-pic -c lb_balance.c && ar rcs lib/libzoltan.a lb_balance.o && rm lb_balance.[co]
    command: cmake -S . -B build -DZOLTAN_ROOT=$HOME/zoltan -DOPM_ENABLE_PYTHON=OFF
    then: cmake --build build
    expect: pass
