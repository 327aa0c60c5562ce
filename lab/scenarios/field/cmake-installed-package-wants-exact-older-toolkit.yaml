about: A hand-built vision package remembers the toolkit release it was built with and asks for exactly that one.
  The toolkit has since been upgraded. https://github.com/facebookarchive/caffe2/issues/563
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(brewnet C)
    option(USE_VISION "Image input operators" ON)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake/Modules)
    include(cmake/Dependencies.cmake)
    add_executable(brewnet src/main.c)
    target_include_directories(brewnet PRIVATE ${BREW_INCLUDES})
  cmake/Dependencies.cmake: |
    find_package(Accel 7.0 REQUIRED)
    set(BREW_INCLUDES ${Accel_INCLUDE_DIR})
    if(USE_VISION)
      find_package(Vision QUIET)
      if(Vision_FOUND)
        list(APPEND BREW_INCLUDES ${Vision_INCLUDE_DIRS})
      else()
        message(WARNING "Building without image operators")
      endif()
    endif()
  cmake/Modules/FindAccel.cmake: |
    find_path(Accel_INCLUDE_DIR accel.h)
    if(Accel_INCLUDE_DIR)
      file(STRINGS ${Accel_INCLUDE_DIR}/accel.h _line REGEX "define ACCEL_RELEASE")
      string(REGEX MATCH "[0-9]+\\.[0-9]+" Accel_VERSION "${_line}")
    endif()
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(Accel REQUIRED_VARS Accel_INCLUDE_DIR VERSION_VAR Accel_VERSION)
  src/main.c: |
    #include <accel.h>
    #include <stdio.h>
    int main(void) { puts(ACCEL_RELEASE); return 0; }
  upstream/VisionConfig.cmake: |
    set(Vision_WITH_ACCEL ON)
    set(Vision_ACCEL_VERSION 7.5)
    if(Vision_WITH_ACCEL)
      find_package(Accel ${Vision_ACCEL_VERSION} EXACT REQUIRED)
    endif()
    get_filename_component(Vision_INCLUDE_DIRS ${CMAKE_CURRENT_LIST_DIR}/../../include ABSOLUTE)
setup: |
  set -e
  p=$HOME/local; mkdir -p $p/include $p/share/Vision
  echo '#define ACCEL_RELEASE "8.0"' > $p/include/accel.h
  mv upstream/VisionConfig.cmake $p/share/Vision; rmdir upstream
cases:
  built-for-the-old-toolkit:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/local
    then: cmake --build build && build/brewnet
    expect: block
    symptom: unsuitable version "8.0"
    names: (?i)Accel|7\.5
  package-rebuilt:
    files:
      upstream/VisionConfig.cmake: |
        set(Vision_WITH_ACCEL ON)
        set(Vision_ACCEL_VERSION 8.0)
        if(Vision_WITH_ACCEL)
          find_package(Accel ${Vision_ACCEL_VERSION} EXACT REQUIRED)
        endif()
        get_filename_component(Vision_INCLUDE_DIRS ${CMAKE_CURRENT_LIST_DIR}/../../include ABSOLUTE)
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/local
    then: cmake --build build && build/brewnet
    expect: pass
  package-built-without-the-toolkit:
    files:
      upstream/VisionConfig.cmake: |
        set(Vision_WITH_ACCEL OFF)
        set(Vision_ACCEL_VERSION 7.5)
        if(Vision_WITH_ACCEL)
          find_package(Accel ${Vision_ACCEL_VERSION} EXACT REQUIRED)
        endif()
        get_filename_component(Vision_INCLUDE_DIRS ${CMAKE_CURRENT_LIST_DIR}/../../include ABSOLUTE)
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/local
    then: cmake --build build && build/brewnet
    expect: pass
