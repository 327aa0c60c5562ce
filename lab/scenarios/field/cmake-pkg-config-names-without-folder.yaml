about: pkg-config finds a dependency in a private prefix, but the project links the bare names in _LIBRARIES and never passes the folder on. https://github.com/AyatanaIndicators/libayatana-indicator/pull/78
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(trayicon C)
    find_package(PkgConfig REQUIRED)
    set(DEPS widgetry>=1.2)
    pkg_check_modules(PROJECT_DEPS REQUIRED ${DEPS})
    add_subdirectory(src)
  src/CMakeLists.txt: |
    add_library(trayicon SHARED tray.c)
    target_include_directories(trayicon PUBLIC ${PROJECT_DEPS_INCLUDE_DIRS})
    target_link_libraries(trayicon ${PROJECT_DEPS_LIBRARIES})
    add_executable(tray-loader loader.c)
    target_link_libraries(tray-loader trayicon)
  src/tray.c: |
    #include <widgetry.h>
    int tray_show(void) { return widgetry_init(); }
  src/loader.c: |
    int tray_show(void);
    int main(void) { return tray_show(); }
setup: |
  p=$HOME/local; mkdir -p $p/include $p/lib/pkgconfig
  echo 'int widgetry_init(void);' > $p/include/widgetry.h
  echo 'int widgetry_init(void) { return 0; }' | gcc -xc -shared -fPIC - -o $p/lib/libwidgetry.so
  printf 'Name: widgetry\nDescription: widgets\nVersion: 1.4\nCflags: -I%s/include\nLibs: -L%s/lib -lwidgetry\n' $p $p > $p/lib/pkgconfig/widgetry.pc
cases:
  private-prefix:
    env:
      PKG_CONFIG_PATH: $HOME/local/lib/pkgconfig
    command: cmake -S . -B build
    then: cmake --build build -j1 && build/src/tray-loader
    expect: block
    symptom: cannot find -lwidgetry
    names: widgetry|LINK_LIBRARIES|LIBRARY_DIRS
  fixed:
    files:
      src/CMakeLists.txt: |
        add_library(trayicon SHARED tray.c)
        target_include_directories(trayicon PUBLIC ${PROJECT_DEPS_INCLUDE_DIRS})
        target_link_libraries(trayicon ${PROJECT_DEPS_LINK_LIBRARIES})
        add_executable(tray-loader loader.c)
        target_link_libraries(tray-loader trayicon)
    env:
      PKG_CONFIG_PATH: $HOME/local/lib/pkgconfig
    command: cmake -S . -B build
    then: cmake --build build -j1 && build/src/tray-loader
    expect: pass
  prefix-in-library-path:
    env:
      PKG_CONFIG_PATH: $HOME/local/lib/pkgconfig
      LIBRARY_PATH: $HOME/local/lib
      LD_LIBRARY_PATH: $HOME/local/lib
    command: cmake -S . -B build
    then: cmake --build build -j1 && build/src/tray-loader
    expect: pass
