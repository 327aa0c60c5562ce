about: An installed package builds its include folder from a variable that it never sets, so an imported target
  names /include, which does not exist. https://github.com/microsoft/vcpkg/issues/22280
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(pad LANGUAGES C)
    find_package(hid CONFIG REQUIRED)
    add_executable(app main.c)
    target_link_libraries(app PRIVATE hid::hid)
  main.c: |
    #include <hid.h>
    int main(void) { return 0; }
  opt/include/hid.h: |
    #define HID 1
  opt/lib/cmake/hid/hid-config.cmake: |
    get_filename_component(hid_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
    add_library(hid::headers INTERFACE IMPORTED)
    set_target_properties(hid::headers PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${hid_PREFIX}/include")
    add_library(hid::hid INTERFACE IMPORTED)
    set_target_properties(hid::hid PROPERTIES INTERFACE_LINK_LIBRARIES hid::headers)
cases:
  prefix-unset:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/opt
    files:
      opt/lib/cmake/hid/hid-config.cmake: |
        get_filename_component(hid_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
        add_library(hid::headers INTERFACE IMPORTED)
        set_target_properties(hid::headers PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${HID_HOME}/include")
        add_library(hid::hid INTERFACE IMPORTED)
        set_target_properties(hid::hid PROPERTIES INTERFACE_LINK_LIBRARIES hid::headers)
    then: cmake --build build && build/app
    expect: block
    symptom: non-existent\s+path
    names: '/include|hid::'
  package-repaired:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/opt
    then: cmake --build build && build/app
    expect: pass
  bad-folder-on-unused-target:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/opt
    files:
      opt/lib/cmake/hid/hid-config.cmake: |
        get_filename_component(hid_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
        add_library(hid::headers INTERFACE IMPORTED)
        set_target_properties(hid::headers PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${hid_PREFIX}/include")
        add_library(hid::hid INTERFACE IMPORTED)
        set_target_properties(hid::hid PROPERTIES INTERFACE_LINK_LIBRARIES hid::headers)
        add_library(hid::usb INTERFACE IMPORTED)
        set_target_properties(hid::usb PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${HID_HOME}/include")
    then: cmake --build build && build/app
    expect: pass
