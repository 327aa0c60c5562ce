about: A prebuilt visualisation toolkit's exported targets name a system library by the full path of its development
  link. A fresh system has only the runtime file. https://github.com/RobotLocomotion/director/issues/540
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(console CXX)
    find_package(Viz REQUIRED)
    include(${VIZ_USE_FILE})
    option(WITH_OVERLAYS "Filters that draw on screen" ON)
    set(viz_modules vizCore)
    if(WITH_OVERLAYS)
      list(APPEND viz_modules vizRendering)
    endif()
    add_library(cloudFilters SHARED filters.cpp)
    target_link_libraries(cloudFilters ${viz_modules})
  filters.cpp: |
    extern "C" int viz_core();
    int filter() { return viz_core(); }
setup: |
  mkdir -p ~/viz/lib
  echo 'int viz_core(void){return 0;}' | gcc -xc -shared -fPIC - -xnone  -o ~/viz/lib/libvizCore.so
  mkdir -p ~/viz/lib
  echo 'int viz_draw(void){return 0;}' | gcc -xc -shared -fPIC - -xnone  -o ~/viz/lib/libvizRendering.so
  mkdir -p ~/system/lib
  echo 'int session_open(void){return 0;}' | gcc -xc -shared -fPIC - -xnone -Wl,-soname,libsession.so.6 -o ~/system/lib/libsession.so
  mv ~/system/lib/libsession.so{,.6}
  mkdir -p ~/viz/lib/cmake/viz && cat > ~/viz/lib/cmake/viz/VizConfig.cmake <<'END'
  set(VIZ_USE_FILE "${CMAKE_CURRENT_LIST_DIR}/UseViz.cmake")
  include("${CMAKE_CURRENT_LIST_DIR}/VizTargets.cmake")
  END
  mkdir -p ~/viz/lib/cmake/viz && cat > ~/viz/lib/cmake/viz/UseViz.cmake <<'END'
  add_definitions(-DVIZ_SHARED)
  END
  mkdir -p ~/viz/lib/cmake/viz && cat > ~/viz/lib/cmake/viz/VizTargets.cmake <<'END'
  get_filename_component(_root "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  foreach(module vizCore vizRendering)
    add_library(${module} SHARED IMPORTED)
    set_target_properties(${module} PROPERTIES IMPORTED_LOCATION "${_root}/lib/lib${module}.so")
  endforeach()
  set_target_properties(vizRendering PROPERTIES INTERFACE_LINK_LIBRARIES "vizCore;@SYSTEM@/lib/libsession.so")
  END
  sed -i "s|@SYSTEM@|$HOME/system|" ~/viz/lib/cmake/viz/VizTargets.cmake
cases:
  runtime-package-only:
    command: cmake -S . -B build -DViz_DIR=$HOME/viz/lib/cmake/viz
    then: cmake --build build
    expect: block
    symptom: No rule to make target .*libsession
    names: libsession|vizRendering
  development-package-installed:
    setup: |
      ln -s libsession.so.6 ~/system/lib/libsession.so
    command: cmake -S . -B build -DViz_DIR=$HOME/viz/lib/cmake/viz
    then: cmake --build build
    expect: pass
  rendering-module-unused:
    command: cmake -S . -B build -DViz_DIR=$HOME/viz/lib/cmake/viz -DWITH_OVERLAYS=OFF
    then: cmake --build build
    expect: pass
