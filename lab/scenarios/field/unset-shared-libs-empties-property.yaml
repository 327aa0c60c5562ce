about: A subfolder passes an unquoted ${BUILD_SHARED_LIBS} as a property value. Unless the user sets it, the argument vanishes
  and configuration stops. https://github.com/libnegf/libnegf/issues/64
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(greens C)
    add_subdirectory(ext_sys)
    add_library(greens greens.c $<TARGET_OBJECTS:sys_objs>)
  ext_sys/CMakeLists.txt: |
    add_library(sys_objs OBJECT sys.c)
    set_target_properties(sys_objs PROPERTIES POSITION_INDEPENDENT_CODE ${BUILD_SHARED_LIBS})
  ext_sys/sys.c: |
    int sys_id(void) { return 3; }
  greens.c: |
    int sys_id(void);
    int greens(void) { return sys_id(); }
cases:
  defaults:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: incorrect\s+number\s+of\s+arguments
    names: BUILD_SHARED_LIBS|set_target_properties
  explicitly-static:
    command: cmake -S . -B build -DBUILD_SHARED_LIBS=False
    then: cmake --build build
    expect: pass
  from-initial-cache:
    files:
      site.cmake: |
        set(BUILD_SHARED_LIBS ON CACHE BOOL "")
    command: cmake -S . -B build -C site.cmake
    then: cmake --build build
    expect: pass
