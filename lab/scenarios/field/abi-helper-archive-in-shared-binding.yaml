about: The helper library is made position independent only under BUILD_SHARED_LIBS, but a shared binding links it in a
  static build too. https://github.com/ggml-org/llama.cpp/issues/8028
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(binding LANGUAGES CXX)
    add_subdirectory(engine)
    add_library(binding SHARED binding.cpp)
    target_link_libraries(binding PRIVATE common)
  engine/CMakeLists.txt: |
    option(BUILD_SHARED_LIBS "build shared libraries" OFF)
    add_subdirectory(common)
  engine/common/CMakeLists.txt: |
    set(TARGET common)
    add_library(${TARGET} STATIC common.cpp)
    if(BUILD_SHARED_LIBS)
      set_target_properties(${TARGET} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    endif()
    target_compile_features(${TARGET} PUBLIC cxx_std_11)
  engine/common/common.cpp: |
    #include <cstdio>
    void print_usage() { fputs("usage", stdout); }
  binding.cpp: |
    void print_usage();
    extern "C" void help() { print_usage(); }
cases:
  static-build:
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: block
    symptom: recompile with -fPIC
    names: \bPIC\b|fPIC|position.independent
  fixed:
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DCMAKE_POSITION_INDEPENDENT_CODE=ON
    then: cmake --build build
    expect: pass
  pic-from-environment:
    env:
      CXXFLAGS: -fPIC
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
