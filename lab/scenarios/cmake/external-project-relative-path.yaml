about: A relative path in CMAKE_ARGS is made absolute against the external project's build folder, where its configure runs.
files:
  main.c: |
    int decode(void);
    int main(void) { return decode(); }
  codec/codec.c: |
    int decode(void) { return 0; }
cases:
  prefix:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        include(ExternalProject)
        ExternalProject_Add(codec_build SOURCE_DIR ${CMAKE_SOURCE_DIR}/codec BINARY_DIR ${CMAKE_BINARY_DIR}/codec
          CMAKE_ARGS -DCMAKE_INSTALL_PREFIX=../stage)
        add_executable(app main.c)
        add_dependencies(app codec_build)
        target_link_libraries(app ${CMAKE_BINARY_DIR}/stage/lib/libcodec.a)
      codec/CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(codec C)
        add_library(codec codec.c)
        install(TARGETS codec DESTINATION lib)
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  library-folder:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        include(ExternalProject)
        ExternalProject_Add(codec_build SOURCE_DIR ${CMAKE_SOURCE_DIR}/codec BINARY_DIR ${CMAKE_BINARY_DIR}/codec
          CMAKE_ARGS -DINSTALL_LIB_DIR=../stage/lib64 -DCMAKE_INSTALL_PREFIX=${CMAKE_BINARY_DIR}/stage)
        add_executable(app main.c)
        add_dependencies(app codec_build)
        target_link_libraries(app ${CMAKE_BINARY_DIR}/stage/lib64/libcodec.a)
      codec/CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(codec C)
        set(INSTALL_LIB_DIR lib CACHE PATH "")
        add_library(codec codec.c)
        install(TARGETS codec DESTINATION ${INSTALL_LIB_DIR})
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  output-path:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        include(ExternalProject)
        ExternalProject_Add(codec_build SOURCE_DIR ${CMAKE_SOURCE_DIR}/codec BINARY_DIR ${CMAKE_BINARY_DIR}/codec
          CMAKE_ARGS -DLIBRARY_OUTPUT_PATH=out -DCMAKE_INSTALL_PREFIX=${CMAKE_BINARY_DIR}/stage)
        add_executable(app main.c)
        add_dependencies(app codec_build)
        target_link_libraries(app ${CMAKE_BINARY_DIR}/codec/out/libcodec.a)
      codec/CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(codec C)
        set(LIBRARY_OUTPUT_PATH lib CACHE PATH "")
        add_library(codec codec.c)
        install(TARGETS codec DESTINATION lib)
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
