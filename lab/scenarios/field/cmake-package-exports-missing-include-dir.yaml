about: An installed package's imported target lists an include folder from its source tree that was never installed, and generation
  fails once a target links it. https://github.com/KhronosGroup/KTX-Software/issues/326
files:
  TexConfig.cmake: |
    get_filename_component(_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
    add_library(Tex::tex INTERFACE IMPORTED)
    set_target_properties(Tex::tex PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${_prefix}/include;${_prefix}/lib/transcoder")
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(viewer CXX)
    include(cmake/Probe.cmake)
    find_package(Tex CONFIG REQUIRED)

    add_subdirectory(viewer)
  viewer/CMakeLists.txt: |
    add_executable(viewer main.cpp)
    target_link_libraries(viewer PRIVATE Tex::tex)
  viewer/main.cpp: |
    #include <tex.h>
    int main() { return TEX_OK; }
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
  mkdir -p ~/opt/{include,lib/cmake/Tex}; mv TexConfig.cmake ~/opt/lib/cmake/Tex; echo '#define TEX_OK 0' > ~/opt/include/tex.h
cases:
  folder-not-installed:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt
    then: cmake --build build && build/viewer/viewer
    expect: block
    symptom: includes\s+non-existent\s+path
    names: transcoder
  folder-installed:
    setup: |
      mkdir ~/opt/lib/transcoder
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt
    then: cmake --build build && build/viewer/viewer
    expect: pass
  project-filters-the-list:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(viewer CXX)
        include(cmake/Probe.cmake)
        find_package(Tex CONFIG REQUIRED)
        get_target_property(dirs Tex::tex INTERFACE_INCLUDE_DIRECTORIES)
        foreach(dir IN LISTS dirs)
          if(EXISTS ${dir})
            list(APPEND kept ${dir})
          endif()
        endforeach()
        set_property(TARGET Tex::tex PROPERTY INTERFACE_INCLUDE_DIRECTORIES ${kept})
        add_subdirectory(viewer)
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt
    then: cmake --build build && build/viewer/viewer
    expect: pass
  only-for-debug:
    files:
      TexConfig.cmake: |
        get_filename_component(_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
        add_library(Tex::tex INTERFACE IMPORTED)
        set_target_properties(Tex::tex PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${_prefix}/include;$<$<CONFIG:Debug>:${_prefix}/lib/transcoder>")
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt
    then: cmake --build build && build/viewer/viewer
    expect: pass
