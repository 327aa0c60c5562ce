about: An image library was rebuilt by a newer GCC and needs a symbol version that the project's compiler's libstdc++ lacks.
  It reaches the program through a static library. https://github.com/AcademySoftwareFoundation/openexr/issues/1514
needs:
- gcc-15
files:
  pkg/exr.cpp: |
    #include <iostream>
    int exr_open() { std::cout << ""; return 0; }
  cmake/FindEXR.cmake: |
    find_path(EXR_INCLUDE_DIR exr.h)
    find_library(EXR_LIBRARY exr)
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(EXR DEFAULT_MSG EXR_LIBRARY EXR_INCLUDE_DIR)
    add_library(EXR::EXR UNKNOWN IMPORTED)
    set_target_properties(EXR::EXR PROPERTIES IMPORTED_LOCATION ${EXR_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${EXR_INCLUDE_DIR})
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(view CXX)
    include(cmake/Revision.cmake)
    set(CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
    find_package(EXR REQUIRED)
    add_library(io STATIC io.cpp)
    target_link_libraries(io PRIVATE EXR::EXR)
    add_executable(view main.cpp)
    target_link_libraries(view PRIVATE io)
  io.cpp: |
    #include <exr.h>
    int load() { return exr_open(); }
  main.cpp: |
    int load();
    int main() { return load(); }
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
cases:
  system-compiler-too-old:
    setup: |
      mkdir -p ~/opt/{lib,include}; $LAB/gcc-15/bin/g++ -shared -fPIC -c pkg/exr.cpp -o exr.o; $LAB/gcc-15/bin/g++ -shared exr.o -o ~/opt/lib/libexr.so
      echo 'int exr_open();' > ~/opt/include/exr.h; rm -r pkg exr.o
    env:
      EXR_ROOT: $HOME/opt
    command: cmake -S . -B build
    then: cmake --build build && build/view
    expect: block
    symptom: GLIBCXX_3\.4\.32
    names: GLIBCXX|libstdc
  project-uses-the-newer-gcc:
    setup: |
      mkdir -p ~/opt/{lib,include}; $LAB/gcc-15/bin/g++ -shared -fPIC -c pkg/exr.cpp -o exr.o; $LAB/gcc-15/bin/g++ -shared exr.o -o ~/opt/lib/libexr.so
      echo 'int exr_open();' > ~/opt/include/exr.h; rm -r pkg exr.o
    env:
      EXR_ROOT: $HOME/opt
      CXX: $LAB/gcc-15/bin/g++
    command: cmake -S . -B build
    then: cmake --build build && build/view
    expect: pass
  newer-gcc-but-nothing-new-needed:
    files:
      pkg/exr.cpp: |
        #include <string>
        int exr_open() { return std::string("").size(); }
    setup: |
      mkdir -p ~/opt/{lib,include}; $LAB/gcc-15/bin/g++ -shared -fPIC -c pkg/exr.cpp -o exr.o; $LAB/gcc-15/bin/g++ -shared exr.o -o ~/opt/lib/libexr.so
      echo 'int exr_open();' > ~/opt/include/exr.h; rm -r pkg exr.o
    env:
      EXR_ROOT: $HOME/opt
    command: cmake -S . -B build
    then: cmake --build build && build/view
    expect: pass
  library-from-system-gcc:
    setup: |
      mkdir -p ~/opt/{lib,include}; g++ -shared -fPIC -c pkg/exr.cpp -o exr.o; g++ -shared exr.o -o ~/opt/lib/libexr.so
      echo 'int exr_open();' > ~/opt/include/exr.h; rm -r pkg exr.o
    env:
      EXR_ROOT: $HOME/opt
    command: cmake -S . -B build
    then: cmake --build build && build/view
    expect: pass
