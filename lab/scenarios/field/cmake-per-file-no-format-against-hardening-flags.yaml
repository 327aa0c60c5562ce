about: A distribution's CFLAGS make format-security an error. The project turns -Wformat off for its bundled C files, and GCC refuses
  that pair. https://github.com/veyon/veyon/issues/732
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(classroom C CXX)
    set(CMAKE_C_FLAGS "${CMAKE_C_FLAGS} -Wall")
    set(grabber_DIR ${CMAKE_SOURCE_DIR}/3rdparty/grabber)
    add_subdirectory(plugins/screen)
  plugins/screen/CMakeLists.txt: |
    option(SCREEN_EXTERNAL "Run an installed screen grabber" OFF)
    if(NOT SCREEN_EXTERNAL)
      set(grabber_SOURCES ${grabber_DIR}/poll.c ${grabber_DIR}/keys.c)
      if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        set(QUIET_FLAGS "-Wno-address -Wno-format")
      endif()
      set_source_files_properties(${grabber_SOURCES} PROPERTIES COMPILE_FLAGS "${QUIET_FLAGS} -Wno-unused-result")
    endif()
    add_library(screen MODULE plugin.cpp ${grabber_SOURCES})
  plugins/screen/plugin.cpp: |
    int plugin_id() { return 7; }
  3rdparty/grabber/poll.c: |
    int grab_poll(void) { return 0; }
  3rdparty/grabber/keys.c: |
    int grab_keys(void) { return 0; }
cases:
  failing:
    command: cmake -S . -B build
    then: cmake --build build
    env:
      CFLAGS: -O2 -pipe -fno-plt -Wformat -Werror=format-security
      CXXFLAGS: -O2 -pipe -fno-plt -Wformat -Werror=format-security
    expect: block
    symptom: ignored without
    names: format-security|Wno-format|Wformat
  fixed:
    command: cmake -S . -B build
    then: cmake --build build
    env:
      CFLAGS: -O2 -pipe -fno-plt -Wformat -Werror=format-security
      CXXFLAGS: -O2 -pipe -fno-plt -Wformat -Werror=format-security
    files:
      plugins/screen/CMakeLists.txt: |
        option(SCREEN_EXTERNAL "Run an installed screen grabber" OFF)
        if(NOT SCREEN_EXTERNAL)
          set(grabber_SOURCES ${grabber_DIR}/poll.c ${grabber_DIR}/keys.c)
          if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
            set(QUIET_FLAGS "-Wno-address -Wno-format -Wno-format-security")
          endif()
          set_source_files_properties(${grabber_SOURCES} PROPERTIES COMPILE_FLAGS "${QUIET_FLAGS} -Wno-unused-result")
        endif()
        add_library(screen MODULE plugin.cpp ${grabber_SOURCES})
    expect: pass
  bundled-files-not-built:
    command: cmake -S . -B build -DSCREEN_EXTERNAL=ON
    then: cmake --build build
    env:
      CFLAGS: -O2 -pipe -fno-plt -Wformat -Werror=format-security
      CXXFLAGS: -O2 -pipe -fno-plt -Wformat -Werror=format-security
    expect: pass
