about: Two imported libraries declare different values of a COMPATIBLE_INTERFACE_STRING property (as Qt 5 and 6 do), and meet
  in one executable. (Unlisted kind.)
needs:
- debian
files:
  main.c: |
    int main() { return 0; }
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.24)
    project(demo C)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
    find_package(Widgets REQUIRED)
    add_library(charts INTERFACE)
    target_link_libraries(charts INTERFACE Ui5::Core)
    add_executable(app main.c)
    target_link_libraries(app PRIVATE Ui6::Core charts)
  cmake/FindWidgets.cmake: |
    foreach(v 5 6)
      add_library(Ui${v}::Core INTERFACE IMPORTED)
      set_target_properties(Ui${v}::Core PROPERTIES INTERFACE_UI_MAJOR ${v} COMPATIBLE_INTERFACE_STRING UI_MAJOR)
    endforeach()
    set(Widgets_FOUND TRUE)
cases:
  mixed:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: INTERFACE_UI_MAJOR
    names: UI_MAJOR|Ui5
  one-major:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.24)
        project(demo C)
        list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
        find_package(Widgets REQUIRED)
        add_library(charts INTERFACE)
        target_link_libraries(charts INTERFACE Ui6::Core)
        add_executable(app main.c)
        target_link_libraries(app PRIVATE Ui6::Core charts)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  link-only-is-not-compared:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.24)
        project(demo C)
        list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
        find_package(Widgets REQUIRED)
        add_library(charts INTERFACE)
        target_link_libraries(charts INTERFACE $<LINK_ONLY:Ui5::Core>)
        add_executable(app main.c)
        target_link_libraries(app PRIVATE Ui6::Core charts)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
