about: The release build passes -flto through add_definitions, so it is missing when linking. GCC copes, but the bitcode objects of
  clang are not recognised. https://github.com/intel/metrics-discovery/issues/43
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(gpu_metrics)
    if(NOT BUILD_TYPE)
      set(BUILD_TYPE release)
    endif()
    string(TOLOWER "${CMAKE_SYSTEM_NAME}" PLATFORM)
    if("${PLATFORM}" STREQUAL linux)
      add_definitions(-fPIC -fstack-protector)
      if("${BUILD_TYPE}" STREQUAL release)
        add_definitions(-O2)
        add_definitions(-flto)
      else()
        add_definitions(-O0 -g)
      endif()
    endif()
    add_library(${PROJECT_NAME} SHARED codegen/metrics_gt1.cpp)
    set_property(TARGET ${PROJECT_NAME} APPEND_STRING PROPERTY LINK_FLAGS " -Wl,-z,relro -Wl,-z,now")
  codegen/metrics_gt1.cpp: |
    int metric_sets() { return 4; }
cases:
  clang:
    env:
      CC: clang-16
      CXX: clang++-16
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: file format not recognized
    names: lto|bitcode
  also-when-linking:
    env:
      CC: clang-16
      CXX: clang++-16
    setup: |
      sed -i 's/add_definitions(-flto)/&\n    add_link_options(-flto)/' CMakeLists.txt
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  gcc:
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
