about: With BUILD_SHARED_LIBS on, a bundled compression helper stays static and is compiled without PIC. It reads
  its own global table, so it cannot go into the shared library. https://github.com/Matroska-Org/foundation-source/pull/144
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(container C)
    option(CONFIG_PACK "Compressed tracks" ON)
    add_subdirectory(helpers/pack)
    add_subdirectory(libcontainer)
    add_executable(validate tools/validate.c)
    target_link_libraries(validate container)
  helpers/pack/CMakeLists.txt: |
    add_library(pack STATIC util.c)
    target_include_directories(pack PUBLIC .)
  helpers/pack/pack.h: |
    const char *pack_error(int);
  helpers/pack/util.c: |
    #include "pack.h"
    const char *pack_messages[] = {"", "bad stream"};
    const char *pack_error(int code) { return pack_messages[code]; }
  libcontainer/CMakeLists.txt: |
    add_library(container block.c)
    if(CONFIG_PACK)
      target_link_libraries(container PRIVATE pack)
      target_compile_definitions(container PRIVATE CONFIG_PACK)
    endif()
  libcontainer/block.c: |
    #ifdef CONFIG_PACK
    #include <pack.h>
    int read_block(void) { return *pack_error(0); }
    #else
    int read_block(void) { return 0; }
    #endif
  tools/validate.c: |
    int read_block(void);
    int main(void) { return read_block(); }
cases:
  shared-build:
    command: cmake -S . -B build -DBUILD_SHARED_LIBS=ON
    then: cmake --build build && build/validate
    expect: block
    symptom: recompile with -fPIC
    names: (?i)PIC|position.independent
  helper-made-pic:
    files:
      helpers/pack/CMakeLists.txt: |
        add_library(pack STATIC util.c)
        set_property(TARGET pack PROPERTY POSITION_INDEPENDENT_CODE ${BUILD_SHARED_LIBS})
        target_include_directories(pack PUBLIC .)
    command: cmake -S . -B build -DBUILD_SHARED_LIBS=ON
    then: cmake --build build && build/validate
    expect: pass
  hidden-symbols-need-no-pic:
    files:
      libcontainer/block.c: |
        __attribute__((visibility("default"))) int read_block(void);
        #ifdef CONFIG_PACK
        #include <pack.h>
        int read_block(void) { return *pack_error(0); }
        #else
        int read_block(void) { return 0; }
        #endif
    command: cmake -S . -B build -DBUILD_SHARED_LIBS=ON -DCMAKE_C_FLAGS=-fvisibility=hidden
    then: cmake --build build && build/validate
    expect: pass
