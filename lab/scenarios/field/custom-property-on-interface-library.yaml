about: A Bazel-style helper reads a custom ALWAYSLINK property from every dependency of a tool, and one of them is a header-only
  INTERFACE library. CMake before 3.19 allows only a fixed list of properties on such targets. https://github.com/iree-org/iree/pull/244
needs:
- cmake-3.16
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(vex CXX)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/build_tools/cmake)
    include(vex_rules)
    vex_cc_library(NAME location HDRS base/location.h)
    vex_cc_library(NAME driver SRCS hal/driver.cc ALWAYSLINK)
    vex_cc_binary(NAME vex-run SRCS tools/run.cc DEPS vex_driver vex_location)
  build_tools/cmake/vex_rules.cmake: |
    function(vex_cc_library)
      cmake_parse_arguments(RULE "ALWAYSLINK" "NAME" "HDRS;SRCS" ${ARGN})
      set(name vex_${RULE_NAME})
      if(RULE_SRCS)
        add_library(${name} STATIC ${RULE_SRCS} ${RULE_HDRS})
        target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
        set_property(TARGET ${name} PROPERTY ALWAYSLINK ${RULE_ALWAYSLINK})
      else()
        add_library(${name} INTERFACE)
        target_include_directories(${name} INTERFACE ${PROJECT_SOURCE_DIR})
      endif()
    endfunction()

    function(vex_cc_binary)
      cmake_parse_arguments(RULE "" "NAME" "SRCS;DEPS" ${ARGN})
      add_executable(${RULE_NAME} ${RULE_SRCS})
      foreach(dep IN LISTS RULE_DEPS)
        get_target_property(keep ${dep} ALWAYSLINK)
        if(keep)
          target_link_libraries(${RULE_NAME} PRIVATE -Wl,--whole-archive ${dep} -Wl,--no-whole-archive)
        else()
          target_link_libraries(${RULE_NAME} PRIVATE ${dep})
        endif()
      endforeach()
    endfunction()
  base/location.h: |
    struct Location { int line = 0; };
  hal/driver.cc: |
    int driver_count = 1;
  tools/run.cc: |
    #include "base/location.h"
    int main() { return Location().line; }
cases:
  cmake-3-16:
    env:
      PATH: $LAB/cmake-3.16/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: only have whitelisted properties
    names: ALWAYSLINK|INTERFACE[_ ](LIBRARY|library)|whitelist
  header-only-targets-skipped:
    env:
      PATH: $LAB/cmake-3.16/bin:$PATH
    files:
      build_tools/cmake/vex_rules.cmake: |
        function(vex_cc_library)
          cmake_parse_arguments(RULE "ALWAYSLINK" "NAME" "HDRS;SRCS" ${ARGN})
          set(name vex_${RULE_NAME})
          if(RULE_SRCS)
            add_library(${name} STATIC ${RULE_SRCS} ${RULE_HDRS})
            target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
            set_property(TARGET ${name} PROPERTY ALWAYSLINK ${RULE_ALWAYSLINK})
          else()
            add_library(${name} INTERFACE)
            target_include_directories(${name} INTERFACE ${PROJECT_SOURCE_DIR})
          endif()
        endfunction()

        function(vex_cc_binary)
          cmake_parse_arguments(RULE "" "NAME" "SRCS;DEPS" ${ARGN})
          add_executable(${RULE_NAME} ${RULE_SRCS})
          foreach(dep IN LISTS RULE_DEPS)
            set(keep OFF)
            get_target_property(kind ${dep} TYPE)
            if(NOT kind STREQUAL "INTERFACE_LIBRARY")
              get_target_property(keep ${dep} ALWAYSLINK)
            endif()
            if(keep)
              target_link_libraries(${RULE_NAME} PRIVATE -Wl,--whole-archive ${dep} -Wl,--no-whole-archive)
            else()
              target_link_libraries(${RULE_NAME} PRIVATE ${dep})
            endif()
          endforeach()
        endfunction()
    command: cmake -S . -B build
    then: cmake --build build && build/vex-run
    expect: pass
  cmake-3-25:
    command: cmake -S . -B build
    then: cmake --build build && build/vex-run
    expect: pass
