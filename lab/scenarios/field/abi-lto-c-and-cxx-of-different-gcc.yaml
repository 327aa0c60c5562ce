about: The project turns on LTO in release builds, and its C sources and C++ sources are compiled by different major versions
  of GCC. https://github.com/wjakob/nanogui/issues/178
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(gui LANGUAGES C CXX)
    include(CheckCXXCompilerFlag)
    if(NOT CMAKE_BUILD_TYPE)
      set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
    endif()
    string(TOUPPER "${CMAKE_BUILD_TYPE}" U_BUILD_TYPE)
    if(NOT U_BUILD_TYPE MATCHES DEBUG)
      check_cxx_compiler_flag(-flto HAS_LTO_FLAG)
      if(HAS_LTO_FLAG)
        set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -flto")
        set(CMAKE_C_FLAGS "${CMAKE_C_FLAGS} -flto")
      endif()
    endif()
    add_library(gui-obj OBJECT ext/vg.c src/screen.cpp)
    set_property(TARGET gui-obj PROPERTY POSITION_INDEPENDENT_CODE ON)
    add_library(gui SHARED $<TARGET_OBJECTS:gui-obj>)
  ext/vg.c: |
    int vg_frame(void) { return 0; }
  src/screen.cpp: |
    extern "C" int vg_frame();
    int draw() { return vg_frame(); }
cases:
  mixed-gcc:
    env:
      CC: gcc-11
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: generated with LTO version
    names: \bLTO\b|-flto|link.time
  fixed:
    env:
      CC: gcc-11
      CXX: g++-11
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  mixed-gcc-debug:
    env:
      CC: gcc-11
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Debug
    then: cmake --build build
    expect: pass
