about: A tracker asks for version 1.0 of a Lie-group library whose installation has a config file and no version file, so
  CMake sees an unknown version and refuses it. https://github.com/strasdat/Sophus/issues/123
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(odometry CXX)
    FIND_PACKAGE(LieGroups 1.0 REQUIRED)
    add_executable(track track.cpp)
    target_link_libraries(track LieGroups::LieGroups)
  track.cpp: |
    #include <lie/so2.hpp>
    int main() { return lie::SO2{}.angle != 0; }
setup: |
  mkdir -p ~/local/include/lie ~/local/lib/cmake/LieGroups
  echo 'namespace lie { struct SO2 { double angle = 0; }; }' > ~/local/include/lie/so2.hpp
  cat > ~/local/lib/cmake/LieGroups/LieGroupsConfig.cmake <<'E'
  get_filename_component(_lie_root "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  add_library(LieGroups::LieGroups INTERFACE IMPORTED)
  set_target_properties(LieGroups::LieGroups PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${_lie_root}/include")
  E
cases:
  version-asked:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/local
    then: cmake --build build
    expect: block
    symptom: 'version: unknown'
    names: (?i)ConfigVersion|version file|unknown version|version.*unknown|no version|LieGroups.*1\.0
  version-file-installed:
    setup: |
      cat > ~/local/lib/cmake/LieGroups/LieGroupsConfigVersion.cmake <<'E'
      set(PACKAGE_VERSION 1.0.0)
      if(NOT PACKAGE_FIND_VERSION VERSION_GREATER PACKAGE_VERSION)
        set(PACKAGE_VERSION_COMPATIBLE TRUE)
      endif()
      E
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/local
    then: cmake --build build
    expect: pass
  any-version:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(odometry CXX)
        FIND_PACKAGE(LieGroups REQUIRED)
        add_executable(track track.cpp)
        target_link_libraries(track LieGroups::LieGroups)
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/local
    then: cmake --build build
    expect: pass
