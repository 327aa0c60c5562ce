about: >
  A tool calls the image library but links only a library that uses it privately. Static builds carry
  it along; with the shared option it is missing from the tool's link line.
  https://github.com/openMVG/openMVG/issues/1339
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(multiview CXX)
    option(MV_BUILD_SHARED "Build shared libraries" OFF)
    option(MV_BUILD_SOFTWARE "Build the tools" ON)
    set(BUILD_SHARED_LIBS ${MV_BUILD_SHARED})
    include_directories(${PROJECT_SOURCE_DIR})
    add_subdirectory(mv)
    if(MV_BUILD_SOFTWARE)
      add_subdirectory(software)
    endif()
  mv/CMakeLists.txt: |
    function(mv_module name)
      add_library(mv_${name} ${name}.cpp)
      set_target_properties(mv_${name} PROPERTIES SOVERSION 1)
    endfunction()
    mv_module(image)
    mv_module(scene)
    target_link_libraries(mv_scene PRIVATE mv_image)
  mv/api.hpp: |
    namespace mv { int image_width(); int scene_views(); }
  mv/image.cpp: |
    #include "mv/api.hpp"
    int mv::image_width() { return 4; }
  mv/scene.cpp: |
    #include "mv/api.hpp"
    int mv::scene_views() { return image_width(); }
  software/CMakeLists.txt: |
    add_executable(mv_quality quality.cpp)
    target_link_libraries(mv_quality PRIVATE mv_scene)
  software/quality.cpp: |
    #include "mv/api.hpp"
    int main() { return mv::scene_views() - mv::image_width(); }
cases:
  shared:
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Debug -DMV_BUILD_SHARED=ON
    then: cmake --build build
    expect: block
    symptom: DSO missing from command line
    names: mv_image|image_width
  fixed:
    files:
      software/CMakeLists.txt: |
        add_executable(mv_quality quality.cpp)
        target_link_libraries(mv_quality PRIVATE mv_scene mv_image)
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Debug -DMV_BUILD_SHARED=ON
    then: cmake --build build && build/software/mv_quality
    expect: pass
  static:
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Debug
    then: cmake --build build && build/software/mv_quality
    expect: pass
