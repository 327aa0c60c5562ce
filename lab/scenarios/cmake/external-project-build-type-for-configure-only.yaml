about: CMAKE_BUILD_TYPE is in the environment of the outer configure alone, so the external project adds no debug postfix.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(demo C)
    include(ExternalProject)
    ExternalProject_Add(codec_build SOURCE_DIR ${CMAKE_SOURCE_DIR}/codec BINARY_DIR ${CMAKE_BINARY_DIR}/codec
      CMAKE_ARGS -DCMAKE_INSTALL_PREFIX=${CMAKE_BINARY_DIR}/stage)
    add_executable(app main.c)
    add_dependencies(app codec_build)
    target_link_libraries(app ${CMAKE_BINARY_DIR}/stage/lib/libcodec.a)
  main.c: |
    int decode(void);
    int main(void) { return decode(); }
  codec/codec.c: |
    int decode(void) { return 0; }
  codec/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(codec C)
    set(CMAKE_DEBUG_POSTFIX d)
    add_library(codec codec.c)
    install(TARGETS codec DESTINATION lib)
cases:
  one-command:
    command: cmake -S . -B build
    then: unset CMAKE_BUILD_TYPE; cmake --build build && build/app
    expect: pass
    may_warn: true
    env:
      CMAKE_BUILD_TYPE: Debug
