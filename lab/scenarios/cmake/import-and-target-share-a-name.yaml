about: One folder imports a target, and another builds one of the same name. A subfolder that was added before the import gets the built one.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(viewer CXX)
    add_subdirectory(apps)
    add_subdirectory(helper)
  helper/CMakeLists.txt: |
    add_library(helper STATIC helper.cc)
  helper/helper.cc: |
    int helper() { return 0; }
  apps/viewer/CMakeLists.txt: |
    add_executable(viewer main.cc)
    target_link_libraries(viewer helper)
  apps/viewer/main.cc: |
    int helper();
    int main() { return helper(); }
cases:
  imported-after-the-subfolder:
    files:
      apps/CMakeLists.txt: |
        add_subdirectory(viewer)
        add_library(helper STATIC IMPORTED)
        set_target_properties(helper PROPERTIES IMPORTED_LOCATION ${CMAKE_SOURCE_DIR}/prebuilt/libhelper.a)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  imported-before-the-subfolder:
    files:
      apps/CMakeLists.txt: |
        add_library(helper STATIC IMPORTED)
        set_target_properties(helper PROPERTIES IMPORTED_LOCATION ${CMAKE_SOURCE_DIR}/prebuilt/libhelper.a)
        add_subdirectory(viewer)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: prebuilt/libhelper.a
    names: libhelper.a
