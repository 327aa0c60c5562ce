about: A vendored media library is built as an archive whose own PIC option is off by default, and is then linked into a loadable module.
  https://github.com/libsdl-org/SDL/issues/10004
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(viewport C)
    set(MEDIA_SHARED OFF CACHE BOOL "")
    add_subdirectory(deps/media EXCLUDE_FROM_ALL)
    add_library(viewport MODULE module.c)
    target_link_libraries(viewport PRIVATE Media::Media)
  module.c: |
    const char *media_driver(void);
    const char *viewport_open(void) { return media_driver(); }
  deps/media/CMakeLists.txt: |
    project(Media C)
    option(MEDIA_SHARED "Build the shared library" ON)
    option(MEDIA_STATIC_PIC "Position independent archive" ${CMAKE_POSITION_INDEPENDENT_CODE})
    set(sources video.c dummy.c)
    if(MEDIA_SHARED)
      add_library(media-shared SHARED ${sources})
      add_library(Media::Media ALIAS media-shared)
    else()
      add_library(media-static STATIC ${sources})
      set_property(TARGET media-static PROPERTY POSITION_INDEPENDENT_CODE ${MEDIA_STATIC_PIC})
      add_library(Media::Media ALIAS media-static)
    endif()
  deps/media/video.c: |
    extern const char *dummy_driver;
    const char *media_driver(void) { return dummy_driver; }
  deps/media/dummy.c: |
    const char *dummy_driver = "dummy";
cases:
  option-off:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: recompile with -fPIC
    names: PIC|position.independent
  option-on:
    command: cmake -S . -B build -DMEDIA_STATIC_PIC=ON
    then: cmake --build build
    expect: pass
  option-off-but-flag-given:
    command: cmake -S . -B build -DCMAKE_C_FLAGS=-fPIC
    then: cmake --build build
    expect: pass
