about: An unchecked find_program for a shader compiler feeds custom commands, whose headers a built library depends on. https://github.com/yuzu-emu/yuzu/issues/5010
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(emulator CXX)
    include(cmake/Platform.cmake)
    add_subdirectory(video/shaders)
    add_library(video STATIC video/blit.cpp)
    add_dependencies(video host_shaders)
  video/blit.cpp: |
    int blit() { return 0; }
  video/shaders/blit.frag: |
    void main() {}
  video/shaders/CMakeLists.txt: |
    find_program(SHADER_COMPILER glslangValidator)

    foreach(shader blit.frag)
      string(REPLACE "." "_" stem ${shader})
      add_custom_command(OUTPUT ${stem}.h MAIN_DEPENDENCY ${shader}
        COMMAND ${SHADER_COMPILER} ${CMAKE_CURRENT_SOURCE_DIR}/${shader} ${stem}.h)
      list(APPEND headers ${stem}.h)
    endforeach()
    add_custom_target(host_shaders DEPENDS ${headers})
  cmake/Platform.cmake: |
    include(CheckIncludeFileCXX)
    check_include_file_cxx(sys/mman.h HAVE_SYS_MMAN_H)
    if(HAVE_SYS_MMAN_H)
      add_definitions(-DHAVE_SYS_MMAN_H=1)
    endif()
    find_package(Tracy CONFIG QUIET)
    if(Tracy_FOUND)
      link_libraries(Tracy::TracyClient)
    endif()
cases:
  tool-absent:
    command: cmake -S . -B build -G Ninja
    then: cmake --build build
    expect: block
    symptom: SHADER_COMPILER-NOTFOUND
    names: glslang|SHADER_COMPILER
  tool-installed:
    setup: |
      mkdir -p ~/sdk/bin; cp /bin/cp ~/sdk/bin/glslangValidator  # stand-in
    command: cmake -S . -B build -G Ninja -DCMAKE_PREFIX_PATH=$HOME/sdk
    then: cmake --build build
    expect: pass
  nothing-depends-on-the-shaders:
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.16)
        project(emulator CXX)
        include(cmake/Platform.cmake)
        add_subdirectory(video/shaders)
        add_library(video STATIC video/blit.cpp)

    command: cmake -S . -B build -G Ninja
    then: cmake --build build
    expect: pass
  falls-back-to-copying:
    files:
      video/shaders/CMakeLists.txt: |
        find_program(SHADER_COMPILER glslangValidator)
        if(NOT SHADER_COMPILER)
          set(SHADER_COMPILER ${CMAKE_COMMAND} -E copy)
        endif()
        foreach(shader blit.frag)
          string(REPLACE "." "_" stem ${shader})
          add_custom_command(OUTPUT ${stem}.h MAIN_DEPENDENCY ${shader}
            COMMAND ${SHADER_COMPILER} ${CMAKE_CURRENT_SOURCE_DIR}/${shader} ${stem}.h)
          list(APPEND headers ${stem}.h)
        endforeach()
        add_custom_target(host_shaders DEPENDS ${headers})
    command: cmake -S . -B build -G Ninja
    then: cmake --build build
    expect: pass
