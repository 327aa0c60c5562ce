about: 'The runtime folder is no longer a top-level project: only the repository root sets the module path that its include()
  needs, but the user still configures the subfolder. https://github.com/openvinotoolkit/openvino/issues/391'
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(Toolkit CXX)
    set(CMAKE_MODULE_PATH "${CMAKE_CURRENT_SOURCE_DIR}/cmake" "${CMAKE_CURRENT_SOURCE_DIR}/runtime/cmake" ${CMAKE_MODULE_PATH})
    add_subdirectory(runtime)
  runtime/CMakeLists.txt: |
    project(Runtime CXX)
    include(runtime_features)
    add_subdirectory(src)
  runtime/cmake/runtime_features.cmake: |
    option(ENABLE_SAMPLES "Build the samples" ON)
    function(rt_add_plugin name)
      add_library(${name} SHARED ${ARGN})
    endfunction()
  runtime/src/CMakeLists.txt: |
    rt_add_plugin(cpu_plugin plugin.cpp)
    if(ENABLE_SAMPLES)
      add_executable(hello hello.cpp)
    endif()
  runtime/src/plugin.cpp: |
    int plugin_version() { return 2; }
  runtime/src/hello.cpp: |
    int main() { return 0; }
setup: |
  mkdir -p build runtime/build
cases:
  from-the-subfolder:
    folder: runtime/build
    command: cmake -DENABLE_SAMPLES=OFF ..
    then: make
    expect: block
    symptom: include could not find
    names: runtime_features|CMAKE_MODULE_PATH|top.level|rt_add_plugin|sub(folder|director)
  from-the-root:
    folder: build
    command: cmake -DENABLE_SAMPLES=OFF ..
    then: make
    expect: pass
  subfolder-with-module-path:
    folder: runtime/build
    command: cmake -DENABLE_SAMPLES=OFF -DCMAKE_MODULE_PATH=$PROJECT/runtime/cmake ..
    then: make
    expect: pass
