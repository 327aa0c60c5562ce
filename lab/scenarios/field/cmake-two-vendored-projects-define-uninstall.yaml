about: Two vendored projects each create a target called uninstall, and only the one added first checks whether it exists.
  After https://github.com/leethomason/tinyxml2/issues/516
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(level_editor CXX)
    foreach(dep panes markup)
      add_subdirectory(vendor/${dep})
    endforeach()
    add_executable(editor main.cpp)
    target_link_libraries(editor PRIVATE panes markup)
  main.cpp: |
    int main() { return 0; }
  vendor/panes/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(panes CXX)
    add_library(panes panes.cpp)
    install(TARGETS panes DESTINATION lib)
    if(NOT TARGET uninstall)
      add_custom_target(uninstall COMMAND xargs rm -f < ${CMAKE_BINARY_DIR}/install_manifest.txt)
    endif()
  vendor/markup/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(markup CXX)
    add_library(markup markup.cpp)
    install(TARGETS markup DESTINATION lib)
    add_custom_target(uninstall COMMAND xargs rm -f < ${CMAKE_BINARY_DIR}/install_manifest.txt)
  vendor/panes/panes.cpp: |
    int open_pane() { return 1; }
  vendor/markup/markup.cpp: |
    int read_tag() { return 1; }
cases:
  unguarded-one-comes-second:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: cannot create target "uninstall"
    names: uninstall
  both-guarded:
    files:
      vendor/markup/CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(markup CXX)
        add_library(markup markup.cpp)
        install(TARGETS markup DESTINATION lib)
        if(NOT TARGET uninstall)
          add_custom_target(uninstall COMMAND xargs rm -f < ${CMAKE_BINARY_DIR}/install_manifest.txt)
        endif()
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  unguarded-one-comes-first:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(level_editor CXX)
        foreach(dep markup panes)
          add_subdirectory(vendor/${dep})
        endforeach()
        add_executable(editor main.cpp)
        target_link_libraries(editor PRIVATE panes markup)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
