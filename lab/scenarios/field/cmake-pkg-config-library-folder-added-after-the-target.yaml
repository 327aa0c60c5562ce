about: >
  pkg-config finds a library in a private prefix and the program links it by bare name. Its folder is
  given to link_directories only after the program is defined, so the linker never sees it.
  https://github.com/rockowitz/ddcui/issues/4
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(panelui C)
    include(cmake/Dependencies.cmake)
    set(UI_SOURCES src/main.c)
    add_executable(panelui ${UI_SOURCES})
    link_directories(${PANELBUS_LIBRARY_DIRS})
    target_include_directories(panelui PRIVATE ${PANELBUS_INCLUDE_DIRS})
    target_link_libraries(panelui ${PANELBUS_LIBRARIES})
    install(TARGETS panelui DESTINATION bin)
  cmake/Dependencies.cmake: |
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(PANELBUS REQUIRED panelbus>=0.9)
  src/main.c: |
    #include <panelbus.h>
    int main(void) { return panel_count(); }
setup: |
  p=$HOME/opt/panelbus
  mkdir -p $p/include $p/lib/pkgconfig
  echo 'int panel_count(void);' > $p/include/panelbus.h
  echo 'int panel_count(void) { return 0; }' | gcc -xc -shared -fPIC - -o $p/lib/libpanelbus.so
  cat > $p/lib/pkgconfig/panelbus.pc <<END
  Name: panelbus
  Description: monitor control
  Version: 0.9.2
  Cflags: -I$p/include
  Libs: -L$p/lib -lpanelbus
  END
cases:
  folder-too-late:
    env: {PKG_CONFIG_PATH: $HOME/opt/panelbus/lib/pkgconfig}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: cannot find -lpanelbus
    names: (?i)panelbus|link_directories
  fixed:
    files:
      cmake/Dependencies.cmake: |
        find_package(PkgConfig REQUIRED)
        pkg_check_modules(PANELBUS REQUIRED panelbus>=0.9)
        link_directories(${PANELBUS_LIBRARY_DIRS})
    env: {PKG_CONFIG_PATH: $HOME/opt/panelbus/lib/pkgconfig}
    command: cmake -S . -B build
    then: cmake --build build && build/panelui
    expect: pass
  folder-in-ldflags:
    env: {PKG_CONFIG_PATH: $HOME/opt/panelbus/lib/pkgconfig, LDFLAGS: -L$HOME/opt/panelbus/lib}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
