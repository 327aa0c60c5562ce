about: >
  The static library can be switched off, but the install rule names both libraries whatever the options say.
  https://github.com/lexborisov/Modest/pull/77
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(markup C)
    option(MARKUP_BUILD_SHARED "Build the shared library" ON)
    option(MARKUP_BUILD_STATIC "Build the static library" ON)
    option(MARKUP_INSTALL "Add install rules" ON)
    file(GLOB_RECURSE MARKUP_SOURCES source/*.c)
    set(SHARED_NAME ${PROJECT_NAME}_shared)
    set(STATIC_NAME ${PROJECT_NAME}_static)
    foreach(kind SHARED STATIC)
      if(MARKUP_BUILD_${kind})
        add_library(${${kind}_NAME} ${kind} ${MARKUP_SOURCES})
        set_target_properties(${${kind}_NAME} PROPERTIES OUTPUT_NAME markup)
      endif()
    endforeach()
    if(MARKUP_INSTALL)
      include(cmake/Install.cmake)
    endif()
  cmake/Install.cmake: |
    include(GNUInstallDirs)
    install(TARGETS ${SHARED_NAME} ${STATIC_NAME} DESTINATION ${CMAKE_INSTALL_LIBDIR})
  source/html/token.c: |
    int is_tag_start(char c) { return c == '<'; }
cases:
  static-off:
    command: cmake -S . -B build -DMARKUP_BUILD_STATIC=OFF
    then: cmake --build build
    expect: block
    symptom: install TARGETS given target "markup_static"
    names: (?i)markup_static|MARKUP_BUILD_STATIC
  fixed:
    files:
      cmake/Install.cmake: |
        include(GNUInstallDirs)
        foreach(name ${SHARED_NAME} ${STATIC_NAME})
          if(TARGET ${name})
            install(TARGETS ${name} DESTINATION ${CMAKE_INSTALL_LIBDIR})
          endif()
        endforeach()
    command: cmake -S . -B build -DMARKUP_BUILD_STATIC=OFF
    then: cmake --build build
    expect: pass
  no-install-rules:
    command: cmake -S . -B build -DMARKUP_BUILD_STATIC=OFF -DMARKUP_INSTALL=OFF
    then: cmake --build build
    expect: pass
