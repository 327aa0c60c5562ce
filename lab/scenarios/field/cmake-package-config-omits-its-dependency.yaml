about: The installed static package lists ZLIB::ZLIB in its link interface, but its config file never looks for
  zlib. https://github.com/sbmlteam/libsbml/issues/219
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(model_editor C)
    find_package(biomodel-static CONFIG REQUIRED)
    add_executable(editor main.c)
    target_link_libraries(editor PRIVATE biomodel-static)
  main.c: |
    int model_open(void);
    int main(void) { return model_open(); }
setup: |
  mkdir -p ~/opt/lib/cmake/biomodel-static && cd ~/opt/lib
  printf '#include <zlib.h>\nint model_open(void) { return !zlibVersion(); }\n' | gcc -xc -c - -o ~/m.o
  ar rcs libbiomodel-static.a ~/m.o
  cd cmake/biomodel-static
  echo 'include("${CMAKE_CURRENT_LIST_DIR}/biomodel-static-targets.cmake")' > biomodel-static-config.cmake
  cat > biomodel-static-targets.cmake <<'END'
  get_filename_component(_libdir "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
  add_library(biomodel-static STATIC IMPORTED)
  set_target_properties(biomodel-static PROPERTIES
    IMPORTED_LOCATION "${_libdir}/libbiomodel-static.a"
    INTERFACE_LINK_LIBRARIES "ZLIB::ZLIB")
  END
cases:
  target-not-found:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt
    then: cmake --build build
    expect: block
    symptom: ZLIB::ZLIB[\s\S]*not found
    names: zlib
  fixed:
    setup: |
      sed -i '1i include(CMakeFindDependencyMacro)\nfind_dependency(ZLIB)' ~/opt/lib/cmake/biomodel-static/biomodel-static-config.cmake
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt
    then: cmake --build build && build/editor
    expect: pass
  consumer-finds-zlib-afterwards:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(model_editor C)
        find_package(biomodel-static CONFIG REQUIRED)
        add_executable(editor main.c)
        target_link_libraries(editor PRIVATE biomodel-static)
        find_package(ZLIB REQUIRED)
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt
    then: cmake --build build && build/editor
    expect: pass
