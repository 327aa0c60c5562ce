about: An installed inference library's exported targets refer to a target of its sibling utilities package, and its config
  file does not load that package. The consumer asks only for the inference package, which then marks itself as not found.
  https://github.com/dusty-nv/jetson-inference/issues/417
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(door_camera CXX)
    find_package(edge-inference REQUIRED)
    add_executable(door_camera src/main.cpp)
    target_link_libraries(door_camera edge-inference)
  src/main.cpp: |
    #include <edge/classify.h>
    int main() { return classify() != 7; }
  upstream/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(edge CXX)
    add_library(edge-utils SHARED utils.cpp)
    add_library(edge-inference SHARED classify.cpp)
    target_link_libraries(edge-inference PUBLIC edge-utils)
    target_include_directories(edge-inference INTERFACE $<INSTALL_INTERFACE:include>)
    set_target_properties(edge-inference PROPERTIES INSTALL_RPATH "$ORIGIN")
    install(FILES classify.h DESTINATION include/edge)
    foreach(part edge-utils edge-inference)
      install(TARGETS ${part} EXPORT ${part}Config DESTINATION lib)
      install(EXPORT ${part}Config DESTINATION share/${part}/cmake)
    endforeach()
  upstream/utils.cpp: |
    int grab_frame() { return 7; }
  upstream/classify.h: |
    int classify();
  upstream/classify.cpp: |
    int grab_frame();
    int classify() { return grab_frame(); }
setup: |
  cmake -S upstream -B ~/upstream-build -DCMAKE_INSTALL_PREFIX=$PROJECT/prefix
  cmake --build ~/upstream-build --target install
  rm -r upstream
cases:
  inference-package-alone:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/prefix
    then: cmake --build build
    expect: block
    symptom: referenced,\s+but\s+are\s+missing:\s+edge-utils
    names: edge-utils|imported targets?.*missing|find_dependency
  utilities-found-first:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(door_camera CXX)
        find_package(edge-utils REQUIRED)
        find_package(edge-inference REQUIRED)
        add_executable(door_camera src/main.cpp)
        target_link_libraries(door_camera edge-inference)
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/prefix
    then: cmake --build build && build/door_camera
    expect: pass
  config-loads-its-sibling:
    setup: |
      sed -i '1i include(CMakeFindDependencyMacro)\nfind_dependency(edge-utils)' prefix/share/edge-inference/cmake/edge-inferenceConfig.cmake
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/prefix
    then: cmake --build build && build/door_camera
    expect: pass
