about: The repository keeps its prebuilt runtime in Git LFS, and the checkout holds only the pointer text. After https://github.com/NVIDIA-ISAAC-ROS/isaac_ros_nitros/issues/10
files:
  .gitattributes: |
    *.so filter=lfs diff=lfs merge=lfs -text
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(transport C)
    include(cmake/Runtime.cmake)
    add_library(transport SHARED src/node.c)
    target_link_libraries(transport PRIVATE graph::core)
  cmake/Runtime.cmake: |
    if(CMAKE_SYSTEM_PROCESSOR STREQUAL "aarch64")
      set(flavour jetson)
    else()
      set(flavour x86_64)
    endif()
    add_library(graph::core SHARED IMPORTED)
    set_property(TARGET graph::core PROPERTY IMPORTED_LOCATION ${PROJECT_SOURCE_DIR}/prebuilt/${flavour}/libgraph_core.so)
  src/node.c: |
    int graph_run(void);
    int spin(void) { return graph_run(); }
  prebuilt/x86_64/libgraph_core.so: |
    version https://git-lfs.github.com/spec/v1
    oid sha256:5be1c07d5be1c07d5be1c07d5be1c07d5be1c07d5be1c07d5be1c07d5be1c07d
    size 15104
  prebuilt/jetson/libgraph_core.so: |
    version https://git-lfs.github.com/spec/v1
    oid sha256:90af3e1290af3e1290af3e1290af3e1290af3e1290af3e1290af3e1290af3e12
    size 15104
cases:
  pointer:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: file format not recognized
    names: libgraph_core|LFS
  pulled:
    setup: |
      for flavour in x86_64 jetson; do
        echo 'int graph_run(void) { return 0; }' | gcc -xc -shared -fPIC - -o prebuilt/$flavour/libgraph_core.so
      done
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  only-this-platform-pulled:
    setup: |
      echo 'int graph_run(void) { return 0; }' | gcc -xc -shared -fPIC - -o prebuilt/x86_64/libgraph_core.so
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
