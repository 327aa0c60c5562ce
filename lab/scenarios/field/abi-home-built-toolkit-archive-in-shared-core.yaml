about: >
  The find module turns up a widget toolkit that the user once built as a plain archive in a private
  prefix. The project links it into its shared core library, which the archive's code does not allow.
  https://github.com/3dem/relion/issues/223
needs: []
setup: |
  set -e
  p=$PROJECT/home/.widgets; mkdir -p $p/include/WG $p/lib; t=$(mktemp -d)
  printf '#pragma once\nstruct Wg { static int last_event; static int poll(); };\n' > $p/include/WG/Wg.H
  printf '#include <WG/Wg.H>\nint Wg::last_event = 0;\nint Wg::poll() { return last_event++; }\n' > $t/Wg.cxx
  g++ -O2 -I$p/include -c $t/Wg.cxx -o $t/Wg.o; ar rcs $p/lib/libwidgets.a $t/Wg.o
  rm -r $t
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(tomo CXX)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
    option(BUILD_SHARED_LIBS "Build the core as a shared library" ON)
    option(FORCE_OWN_WIDGETS "Build the bundled toolkit" OFF)
    set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -fPIC")
    if(NOT FORCE_OWN_WIDGETS)
      find_package(Widgets)
    endif()
    if(NOT WIDGETS_FOUND)
      add_library(own_widgets STATIC external/widgets/Wg.cxx)
      target_include_directories(own_widgets PUBLIC external/widgets)
      set(WIDGETS_LIBRARIES own_widgets)
    endif()
    add_subdirectory(src)
  cmake/FindWidgets.cmake: |
    find_path(WIDGETS_INCLUDE_DIR WG/Wg.H HINTS $ENV{WIDGETS_HOME}/include)
    find_library(WIDGETS_LIBRARY widgets HINTS $ENV{WIDGETS_HOME}/lib)
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(Widgets DEFAULT_MSG WIDGETS_LIBRARY WIDGETS_INCLUDE_DIR)
    if(WIDGETS_FOUND)
      set(WIDGETS_LIBRARIES ${WIDGETS_LIBRARY})
      include_directories(${WIDGETS_INCLUDE_DIR})
    endif()
  external/widgets/WG/Wg.H: |
    #pragma once
    struct Wg { static int last_event; static int poll(); };
  external/widgets/Wg.cxx: |
    #include <WG/Wg.H>
    int Wg::last_event = 0;
    int Wg::poll() { return last_event++; }
  src/CMakeLists.txt: |
    file(GLOB core_sources core/*.cpp)
    add_library(tomo_lib ${core_sources})
    target_link_libraries(tomo_lib ${WIDGETS_LIBRARIES})
    foreach(app tomo_display)
      add_executable(${app} apps/${app}.cpp)
      target_link_libraries(${app} tomo_lib)
    endforeach()
  src/core/window.cpp: |
    #include <WG/Wg.H>
    int show_window() { return Wg::poll(); }
  src/apps/tomo_display.cpp: |
    int show_window();
    int main() { return show_window(); }
cases:
  found-archive:
    env: &env {WIDGETS_HOME: $PROJECT/home/.widgets}
    command: cmake -S . -B build
    then: &run cmake --build build && build/src/tomo_display
    expect: block
    symptom: libwidgets\.a.*recompile with -fPIC
    names: (?i)PIC\b|POSITION.INDEPENDENT
  bundled-toolkit:
    env: *env
    command: cmake -S . -B build -DFORCE_OWN_WIDGETS=ON
    then: *run
    expect: pass
  static-core:
    env: *env
    command: cmake -S . -B build -DBUILD_SHARED_LIBS=OFF
    then: *run
    expect: pass
