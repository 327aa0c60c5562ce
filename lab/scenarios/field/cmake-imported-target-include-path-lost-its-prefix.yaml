about: A dependency wrote its config with an empty prefix variable, so its imported target names an include folder
  under the root that does not exist. https://github.com/hawaii-desktop/hawaii-shell/issues/166
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(deskshell CXX)
    include(FeatureSummary)
    option(ENABLE_COMPOSITOR "Build the compositor" ON)
    find_package(Lagoon REQUIRED)
    add_subdirectory(launcher)
    if(ENABLE_COMPOSITOR)
      add_subdirectory(compositor)
    endif()
    feature_summary(WHAT ALL)
  launcher/CMakeLists.txt: |
    add_executable(launcher main.cpp)
  launcher/main.cpp: |
    int main() {}
  compositor/CMakeLists.txt: |
    add_executable(compositor main.cpp)
    target_link_libraries(compositor Lagoon::Lagoon)
  compositor/main.cpp: |
    #include <lagoon/output.h>
    int main() { return lagoon_outputs() != 1; }
  upstream/LagoonConfig.cmake: |
    get_filename_component(PACKAGE_PREFIX_DIR "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
    add_library(Lagoon::Lagoon SHARED IMPORTED)
    set_target_properties(Lagoon::Lagoon PROPERTIES
      IMPORTED_LOCATION "${PACKAGE_PREFIX_DIR}/lib/libLagoon.so"
      INTERFACE_INCLUDE_DIRECTORIES "${LAGOON_PREFIX}/include/Lagoon")
setup: |
  set -e
  p=$HOME/desktop; mkdir -p $p/include/Lagoon/lagoon $p/lib/cmake/Lagoon
  echo 'int lagoon_outputs();' > $p/include/Lagoon/lagoon/output.h
  echo 'int lagoon_outputs() { return 1; }' | g++ -xc++ -shared -fPIC - -Wl,-soname,libLagoon.so -o $p/lib/libLagoon.so
  mv upstream/* $p/lib/cmake/Lagoon; rmdir upstream
cases:
  empty-prefix:
    command: cmake -S . -B build -DCMAKE_INSTALL_PREFIX=$HOME/desktop -DCMAKE_PREFIX_PATH=$HOME/desktop
    then: cmake --build build && build/compositor/compositor
    expect: block
    symptom: includes non-existent path
    names: /include/Lagoon|LAGOON_PREFIX|Lagoon::Lagoon
  config-corrected:
    files:
      upstream/LagoonConfig.cmake: |
        get_filename_component(PACKAGE_PREFIX_DIR "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
        add_library(Lagoon::Lagoon SHARED IMPORTED)
        set_target_properties(Lagoon::Lagoon PROPERTIES
          IMPORTED_LOCATION "${PACKAGE_PREFIX_DIR}/lib/libLagoon.so"
          INTERFACE_INCLUDE_DIRECTORIES "${PACKAGE_PREFIX_DIR}/include/Lagoon")
    command: cmake -S . -B build -DCMAKE_INSTALL_PREFIX=$HOME/desktop -DCMAKE_PREFIX_PATH=$HOME/desktop
    then: cmake --build build && build/compositor/compositor
    expect: pass
  target-found-but-unused:
    command: cmake -S . -B build -DCMAKE_INSTALL_PREFIX=$HOME/desktop -DCMAKE_PREFIX_PATH=$HOME/desktop -DENABLE_COMPOSITOR=OFF
    then: cmake --build build && build/launcher/launcher
    expect: pass
