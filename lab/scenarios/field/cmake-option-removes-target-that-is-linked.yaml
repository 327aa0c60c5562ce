about: With shared libraries switched off, a feature probe still adds libm to the shared target, which no longer exists. https://github.com/lexbor/lexbor/issues/356
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(markup C)
    option(MARKUP_BUILD_SHARED "Shared libraries" ON)
    option(MARKUP_BUILD_STATIC "Static libraries" ON)
    include(probes.cmake)
    MACRO(LOAD_MODULE_SETTINGS module lib)
      set(MODULE_LIB ${lib})
      IF(EXISTS "${CMAKE_SOURCE_DIR}/source/${module}/settings.cmake")
        include("${CMAKE_SOURCE_DIR}/source/${module}/settings.cmake")
      ENDIF()
    ENDMACRO()
    FOREACH(module core html)
      file(GLOB sources source/${module}/*.c)
      set(lib ${PROJECT_NAME}-${module})
      IF(MARKUP_BUILD_SHARED)
        add_library(${lib} SHARED ${sources})
      ENDIF()
      IF(MARKUP_BUILD_STATIC)
        add_library(${lib}_static STATIC ${sources})
      ENDIF()
      LOAD_MODULE_SETTINGS(${module} ${lib})
    ENDFOREACH()
  probes.cmake: |
    include(CheckFunctionExists)
    MACRO(LINK_FOR_FUNCTION target function library)
      CHECK_FUNCTION_EXISTS(${function} in_libc)
      IF(NOT in_libc)
        set(CMAKE_REQUIRED_LIBRARIES ${library})
        CHECK_FUNCTION_EXISTS(${function} in_library)
        IF(NOT in_library)
          message(FATAL_ERROR "no ${function}")
        ENDIF()
        target_link_libraries(${target} ${library})
      ENDIF()
    ENDMACRO()
  source/core/settings.cmake: |
    LINK_FOR_FUNCTION(${MODULE_LIB} ceil m)
  source/core/num.c: |
    #include <math.h>
    double up(double x) { return ceil(x); }
  source/html/tag.c: |
    int tag(void) { return 1; }
cases:
  as-reported:
    command: cmake -S . -B build -DMARKUP_BUILD_SHARED=OFF
    then: cmake --build build && true
    expect: block
    symptom: Cannot specify link libraries for target
    names: markup-core|MARKUP_BUILD_SHARED
  fixed:
    command: cmake -S . -B build -DMARKUP_BUILD_SHARED=OFF
    then: cmake --build build && true
    files:
      source/core/settings.cmake: |
        IF(TARGET ${MODULE_LIB})
          LINK_FOR_FUNCTION(${MODULE_LIB} ceil m)
        ENDIF()
    expect: pass
  near-miss:
    command: cmake -S . -B build -DMARKUP_BUILD_STATIC=OFF
    then: cmake --build build && true
    expect: pass
