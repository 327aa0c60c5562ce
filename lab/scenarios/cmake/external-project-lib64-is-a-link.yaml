about: The staging folder has lib64 as a link to lib.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(demo C)
    include(ExternalProject)
    ExternalProject_Add(codec_build SOURCE_DIR ${CMAKE_SOURCE_DIR}/codec BINARY_DIR ${CMAKE_BINARY_DIR}/codec
      CMAKE_ARGS -DCMAKE_INSTALL_PREFIX=${CMAKE_BINARY_DIR}/stage)
    add_executable(app main.c)
    add_dependencies(app codec_build)
    target_link_libraries(app ${CMAKE_BINARY_DIR}/stage/lib64/libcodec.a)
  main.c: |
    int decode(void);
    int main(void) { return decode(); }
  codec/codec.c: |
    int decode(void) { return 0; }
  codec/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(codec C)
    add_library(codec codec.c)
    install(TARGETS codec DESTINATION lib)
cases:
  linked:
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
    setup: mkdir -p build/stage/lib; ln -s lib build/stage/lib64
