about: The export set is only made by install rules behind an option, while the build-tree export() of it is unconditional.
  https://github.com/google/benchmark/pull/1305
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(lapse CXX)
    option(LAPSE_ENABLE_INSTALL "Generate install rules" ON)
    option(LAPSE_INSTALL_DOCS "Install the manual" ON)
    set(export_name ${PROJECT_NAME}Targets)
    add_subdirectory(src)
    if(LAPSE_ENABLE_INSTALL AND LAPSE_INSTALL_DOCS)
      install(FILES manual.md DESTINATION share/doc)
    endif()
  manual.md: |
    Lapse
  src/CMakeLists.txt: |
    add_library(lapse lapse.cc)
    if(LAPSE_ENABLE_INSTALL)
      install(TARGETS lapse EXPORT ${export_name} ARCHIVE DESTINATION lib LIBRARY DESTINATION lib)
      install(EXPORT ${export_name} NAMESPACE lapse:: DESTINATION lib/cmake/lapse)
    endif()
    export(EXPORT ${export_name} NAMESPACE lapse:: FILE ${PROJECT_BINARY_DIR}/${export_name}.cmake)
  src/lapse.cc: |
    int lapse() { return 1; }
cases:
  install-off:
    command: cmake -S . -B build -DLAPSE_ENABLE_INSTALL=OFF
    then: cmake --build build
    expect: block
    symptom: Export\s+set\s+"lapseTargets"\s+not\s+found
    names: lapseTargets|export set|LAPSE_ENABLE_INSTALL|export\(
  exports-targets-directly:
    files:
      src/CMakeLists.txt: |
        add_library(lapse lapse.cc)
        if(LAPSE_ENABLE_INSTALL)
          install(TARGETS lapse EXPORT ${export_name} ARCHIVE DESTINATION lib LIBRARY DESTINATION lib)
          install(EXPORT ${export_name} NAMESPACE lapse:: DESTINATION lib/cmake/lapse)
        endif()
        export(TARGETS lapse NAMESPACE lapse:: FILE ${PROJECT_BINARY_DIR}/${export_name}.cmake)
    command: cmake -S . -B build -DLAPSE_ENABLE_INSTALL=OFF
    then: cmake --build build
    expect: pass
  docs-off:
    command: cmake -S . -B build -DLAPSE_INSTALL_DOCS=OFF
    then: cmake --build build
    expect: pass
