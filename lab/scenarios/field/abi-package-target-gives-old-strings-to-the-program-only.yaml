about: >
  A point cloud package's imported target hands _GLIBCXX_USE_CXX11_ABI=0 to whatever links it. The
  program links it, the project's own library does not, and a std::string passes between the two.
  https://github.com/isl-org/Open3D/issues/2656
needs: []
setup: |
  set -e
  p=$PROJECT/opt/cloud3d; mkdir -p $p/include $p/lib/cmake/Cloud3D; t=$(mktemp -d)
  printf '#pragma once\n#include <string>\nnamespace cloud3d { int CountPoints(const std::string& file); }\n' > $p/include/cloud3d.h
  printf '#include "cloud3d.h"\nint cloud3d::CountPoints(const std::string& f) { return f.size(); }\n' > $t/c.cpp
  g++ -D_GLIBCXX_USE_CXX11_ABI=0 -fPIC -shared -I$p/include $t/c.cpp -Wl,-soname,libCloud3D.so -o $p/lib/libCloud3D.so
  cat > $p/lib/cmake/Cloud3D/Cloud3DConfig.cmake <<'END'
  get_filename_component(_root "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  add_library(Cloud3D::Cloud3D SHARED IMPORTED)
  set_target_properties(Cloud3D::Cloud3D PROPERTIES
    IMPORTED_LOCATION "${_root}/lib/libCloud3D.so"
    INTERFACE_INCLUDE_DIRECTORIES "${_root}/include"
    INTERFACE_COMPILE_DEFINITIONS "CLOUD3D_SHARED;_GLIBCXX_USE_CXX11_ABI=0")
  END
  rm -r $t
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(scanview CXX)
    set(CMAKE_CXX_STANDARD 17)
    option(SCANVIEW_VIEWER "Build the viewer" ON)
    find_package(Cloud3D REQUIRED)
    add_subdirectory(paths)
    if(SCANVIEW_VIEWER)
      add_subdirectory(viewer)
    endif()
  paths/CMakeLists.txt: |
    add_library(scan_paths SHARED paths.cpp)
    target_include_directories(scan_paths PUBLIC .)
  paths/paths.h: |
    #pragma once
    #include <string>
    bool is_scan(const std::string& name);
  paths/paths.cpp: |
    #include "paths.h"
    bool is_scan(const std::string& name) { return name.rfind(".ply") != std::string::npos; }
  viewer/CMakeLists.txt: |
    add_executable(scanview main.cpp)
    target_link_libraries(scanview PRIVATE scan_paths Cloud3D::Cloud3D)
  viewer/main.cpp: |
    #include <cloud3d.h>
    #include "paths.h"
    int main() { return is_scan("room.ply") && cloud3d::CountPoints("room.ply") ? 0 : 1; }
cases:
  only-the-program-gets-the-define:
    command: &cmd cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/opt/cloud3d
    then: &run cmake --build build && build/viewer/scanview
    expect: block
    symptom: undefined reference to .is_scan
    names: (?i)CXX11_ABI|string ABI|dual ABI|old.*ABI
  library-links-the-package-too:
    files:
      paths/CMakeLists.txt: |
        add_library(scan_paths SHARED paths.cpp)
        target_include_directories(scan_paths PUBLIC .)
        target_link_libraries(scan_paths PUBLIC Cloud3D::Cloud3D)
    command: *cmd
    then: *run
    expect: pass
  library-takes-plain-characters:
    files:
      paths/paths.h: |
        #pragma once
        bool is_scan(const char* name);
      paths/paths.cpp: |
        #include "paths.h"
        #include <string>
        bool is_scan(const char* name) { return std::string(name).rfind(".ply") != std::string::npos; }
    command: *cmd
    then: *run
    expect: pass
