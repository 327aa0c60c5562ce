about: The project falls back on a component of a framework when the stand-alone package is absent, and the installed
  release of the framework no longer has that component. https://github.com/FairRootGroup/FairRoot/issues/1248
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(simkit CXX)
    find_package(FRAME REQUIRED)
    find_package(Transport QUIET)
    if(Transport_FOUND)
      set(transport_target TransportLibrary)
    else()
      set(transport_target FRAME::Transport)
    endif()
    add_subdirectory(steplog)
  steplog/CMakeLists.txt: |
    add_library(StepLog SHARED log.cxx)
    target_link_libraries(StepLog PUBLIC FRAME::Core ${transport_target})
  steplog/log.cxx: |
    int steps() { return 0; }
setup: |
  mkdir -p ~/frame/lib
  echo 'int core;' | gcc -xc -shared -fPIC - -xnone  -o ~/frame/lib/libCore.so
  mkdir -p ~/frame/lib
  echo 'int geom;' | gcc -xc -shared -fPIC - -xnone  -o ~/frame/lib/libGeom.so
  mkdir -p ~/frame/cmake && cat > ~/frame/cmake/FRAMEConfig.cmake <<'END'
  set(FRAME_MODULES Core Geom)
  foreach(module IN LISTS FRAME_MODULES)
    add_library(FRAME::${module} SHARED IMPORTED)
    set_target_properties(FRAME::${module} PROPERTIES IMPORTED_LOCATION "${CMAKE_CURRENT_LIST_DIR}/../lib/lib${module}.so")
  endforeach()
  END
cases:
  new-framework:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/frame
    then: cmake --build build
    expect: block
    symptom: FRAME::Transport\s+but the target was not found
    names: Transport
  stand-alone-package-installed:
    setup: |
      mkdir -p ~/frame/lib
      echo 'int transport;' | gcc -xc -shared -fPIC - -xnone  -o ~/frame/lib/libTransport.so
      mkdir -p ~/frame/lib/cmake/Transport && cat > ~/frame/lib/cmake/Transport/TransportConfig.cmake <<'END'
      add_library(TransportLibrary SHARED IMPORTED)
      set_target_properties(TransportLibrary PROPERTIES IMPORTED_LOCATION "${CMAKE_CURRENT_LIST_DIR}/../../libTransport.so")
      END
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/frame
    then: cmake --build build
    expect: pass
  old-framework:
    setup: |
      mkdir -p ~/frame/lib
      echo 'int transport;' | gcc -xc -shared -fPIC - -xnone  -o ~/frame/lib/libTransport.so
      sed -i 's/Core Geom/& Transport/' ~/frame/cmake/FRAMEConfig.cmake
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/frame
    then: cmake --build build
    expect: pass
