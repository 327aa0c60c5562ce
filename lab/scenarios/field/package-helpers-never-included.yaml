about: A widget library calls configure_package_config_file without including its module. In this rebuild a bundled dependency
  includes it by accident, so only a packager who turns that off fails. https://github.com/mitsuba-renderer/nanogui/issues/115
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(tinyui VERSION 0.2.0 LANGUAGES C CXX)
    option(TINYUI_BUILD_WINDOWING "Build the bundled windowing library" ON)
    option(TINYUI_INSTALL "Install tinyui" ON)
    if(TINYUI_BUILD_WINDOWING)
      add_subdirectory(ext/windowing)
    endif()
    add_library(tinyui SHARED src/widget.cpp)
    if(TINYUI_INSTALL)
      include(GNUInstallDirs)
      install(TARGETS tinyui EXPORT tinyuiTargets LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR})
      set(package_dir ${CMAKE_INSTALL_DATAROOTDIR}/cmake/tinyui)
      configure_package_config_file(resources/tinyuiConfig.cmake.in tinyuiConfig.cmake INSTALL_DESTINATION ${package_dir})
      install(EXPORT tinyuiTargets DESTINATION ${package_dir})
    endif()
  ext/windowing/CMakeLists.txt: |
    include(CMakePackageConfigHelpers)
    add_library(windowing OBJECT window.c)
    write_basic_package_version_file(windowingConfigVersion.cmake VERSION 3.3 COMPATIBILITY SameMajorVersion)
  ext/windowing/window.c: |
    int open_window(void) { return 1; }
  src/widget.cpp: |
    int widgets() { return 0; }
  resources/tinyuiConfig.cmake.in: |
    @PACKAGE_INIT@
    include("${CMAKE_CURRENT_LIST_DIR}/tinyuiTargets.cmake")
cases:
  unbundled:
    command: cmake -S . -B build -DTINYUI_BUILD_WINDOWING=OFF
    then: cmake --build build
    expect: block
    symptom: Unknown CMake command "configure_package_config_file"
    names: CMakePackageConfigHelpers|configure_package_config_file
  module-included:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.13)
        project(tinyui VERSION 0.2.0 LANGUAGES C CXX)
        option(TINYUI_BUILD_WINDOWING "Build the bundled windowing library" ON)
        option(TINYUI_INSTALL "Install tinyui" ON)
        if(TINYUI_BUILD_WINDOWING)
          add_subdirectory(ext/windowing)
        endif()
        add_library(tinyui SHARED src/widget.cpp)
        if(TINYUI_INSTALL)
          include(GNUInstallDirs)
          include(CMakePackageConfigHelpers)
          install(TARGETS tinyui EXPORT tinyuiTargets LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR})
          set(package_dir ${CMAKE_INSTALL_DATAROOTDIR}/cmake/tinyui)
          configure_package_config_file(resources/tinyuiConfig.cmake.in tinyuiConfig.cmake INSTALL_DESTINATION ${package_dir})
          install(EXPORT tinyuiTargets DESTINATION ${package_dir})
        endif()
    command: cmake -S . -B build -DTINYUI_BUILD_WINDOWING=OFF
    then: cmake --build build
    expect: pass
  bundled:
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
