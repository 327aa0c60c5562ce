about: >
  A library is built by ExternalProject or a custom target. The declaration works with make and not with
  Ninja, names a folder or program that is not there yet, or is written for another CMake.
needs: [debian, cmake-3.16, cmake-4]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16...3.30)
    project(player C)
    include(ExternalProject)
    include(FetchContent)
    set(CODEC SOURCE_DIR ${PROJECT_SOURCE_DIR}/codec CMAKE_ARGS -DCMAKE_INSTALL_PREFIX=<INSTALL_DIR>)
    macro(link_codec)
      ExternalProject_Get_Property(codec INSTALL_DIR)
      add_executable(player main.c)
      add_dependencies(player codec)
      target_link_libraries(player ${ARGN} ${INSTALL_DIR}/lib/libcodec.a)
    endmacro()
    include(codec.cmake)
  codec.cmake: |
    ExternalProject_Add(codec ${CODEC} ${MORE})
    link_codec()
  codec/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(codec C)
    add_library(codec codec.c)
    install(TARGETS codec DESTINATION lib)
    install(FILES codec.h DESTINATION include)
  codec/codec.c: |
    int decode(void) { return 0; }
  codec/codec.h: |
    int decode(void);
  main.c: |
    int decode(void);
    int main(void) { return decode(); }
cases:
  no-byproducts:
    command: cmake -S . -B build -G Ninja
    then: cmake --build build
    expect: block
    symptom: missing and no known rule
    names: BUILD_BYPRODUCTS \S+/codec-prefix/lib/libcodec.a
  no-byproducts-for-an-imported-library:
    files:
      codec.cmake: |
        ExternalProject_Add(codec ${CODEC} PREFIX deps)
        add_library(codec::codec STATIC IMPORTED)
        set_target_properties(codec::codec PROPERTIES IMPORTED_LOCATION ${PROJECT_BINARY_DIR}/deps/lib/libcodec.a)
        add_dependencies(codec::codec codec)
        add_executable(player main.c)
        target_link_libraries(player codec::codec)
    command: $LAB/cmake-4/bin/cmake -S . -B build -G Ninja
    then: ninja -C build
    expect: block
    symptom: missing and no known rule
    names: BYPRODUCTS
  no-byproducts-in-a-custom-target:
    files:
      codec.cmake: |
        add_custom_target(codec COMMAND cc -shared -fPIC ${PROJECT_SOURCE_DIR}/codec/codec.c -o libdecode.so ${MORE})
        add_executable(player main.c)
        add_dependencies(player codec)
        target_link_libraries(player ${PROJECT_BINARY_DIR}/libdecode.so)
    command: cmake -S . -B build -G Ninja
    then: cmake --build build
    expect: block
    symptom: missing and no known rule
    names: BYPRODUCTS
  byproducts:
    command: cmake -S . -B build -G Ninja "-DMORE=BUILD_BYPRODUCTS;<INSTALL_DIR>/lib/libcodec.a"
    then: cmake --build build && build/player
    expect: pass
  byproducts-behind-an-unknown-test:
    files:
      codec.cmake: |
        execute_process(COMMAND true RESULT_VARIABLE failed OUTPUT_VARIABLE ignored)
        if(NOT failed)
          set(MORE BUILD_BYPRODUCTS ${PROJECT_BINARY_DIR}/deps/lib/libcodec.a)
        endif()
        ExternalProject_Add(codec ${CODEC} INSTALL_DIR deps ${MORE})
        link_codec()
    command: cmake -S . -B build -G Ninja
    then: cmake --build build
    expect: pass
  make-needs-no-byproducts:
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  built-once-already:
    setup: cmake -S . -B build -G Ninja && cmake --build build --target codec
    command: cmake --build build
    expect: pass
  path-inside-a-flag:
    files:
      codec.cmake: |
        ExternalProject_Add(codec ${CODEC} PREFIX deps)
        add_executable(player main.c)
        add_dependencies(player codec)
        target_link_libraries(player "-Wl,--whole-archive ${PROJECT_BINARY_DIR}/deps/lib/libcodec.a -Wl,--no-whole-archive")
    command: cmake -S . -B build -G Ninja
    then: cmake --build build
    expect: pass
  own-library-by-its-path:
    files:
      codec.cmake: |
        add_custom_target(notes ALL COMMAND touch notes.txt)
        add_library(codec SHARED codec/codec.c)
        set_target_properties(codec PROPERTIES SOVERSION 2)
        add_executable(player main.c)
        add_dependencies(player codec)
        target_link_libraries(player ${PROJECT_BINARY_DIR}/libcodec.so.2)
    command: cmake -S . -B build -G Ninja
    then: cmake --build build
    expect: pass
  make-builds-in-order-without-a-dependency:
    files:
      codec.cmake: |
        ExternalProject_Add(codec ${CODEC})
        ExternalProject_Get_Property(codec INSTALL_DIR)
        add_executable(player main.c)
        target_include_directories(player PRIVATE ${INSTALL_DIR}/include)
        target_link_libraries(player ${INSTALL_DIR}/lib/libcodec.a)
      main.c: |
        #include <codec.h>
        int main(void) { return decode(); }
    command: cmake -S . -B build
    then: cmake --build build -j1
    expect: pass
    may_warn: true
  folders-under-a-common-base:
    files:
      codec.cmake: |
        set_property(DIRECTORY PROPERTY EP_BASE deps)
        add_custom_target(first)
        ExternalProject_Add(codec ${CODEC} DEPENDS first LOG_BUILD ON BUILD_BYPRODUCTS deps/Install/codec/lib/libcodec.a)
        link_codec()
    command: cmake -S . -B build -G Ninja
    then: cmake --build build
    expect: pass

  make-variable:
    files:
      codec.cmake: |
        ExternalProject_Add(codec SOURCE_DIR ${PROJECT_SOURCE_DIR}/codec CONFIGURE_COMMAND ""
                            BUILD_COMMAND $(MAKE) --version INSTALL_COMMAND "")
    command: cmake -S . -B build -G Ninja
    then: cmake --build build
    expect: block
    symptom: bad \$-escape
    names: \$\(MAKE\)
  shell-substitution-in-a-target-that-is-not-built:
    files:
      codec.cmake: |
        add_custom_target(again COMMAND make -j$(nproc) VERBATIM)
    command: cmake -S . -B build -G Ninja
    then: cmake --build build
    expect: block
    symptom: bad \$-escape
    names: \$\(nproc\)
  make-variables-that-ninja-never-sees:
    files:
      codec.cmake: |
        add_custom_command(OUTPUT unused.txt COMMAND $(MAKE) unused.txt)
        add_custom_target(doubled ALL COMMAND echo "$$(nproc)" "$<$<BOOL:OFF>:$(MAKE)>" COMMENT "no variable")
        ExternalProject_Add(codec SOURCE_DIR ${PROJECT_SOURCE_DIR}/codec CONFIGURE_COMMAND ""
                            BUILD_COMMAND echo $(MAKE) LOG_BUILD ON INSTALL_COMMAND "")
    command: cmake -S . -B build -G Ninja
    then: cmake --build build
    expect: pass
  target-named-as-its-file:
    files:
      codec.cmake: |
        add_custom_command(OUTPUT manual COMMAND touch manual)
        add_custom_target(manual ALL DEPENDS ${PROJECT_BINARY_DIR}/manual)
    command: cmake -S . -B build -G Ninja
    then: cmake --build build
    expect: block
    symptom: multiple rules generate
    names: rename
  target-named-as-a-file-elsewhere:
    files:
      codec.cmake: |
        add_custom_command(OUTPUT doc/manual COMMAND touch doc/manual)
        add_custom_target(manual ALL DEPENDS ${PROJECT_BINARY_DIR}/doc/manual)
    command: cmake -S . -B build -G Ninja
    then: cmake --build build
    expect: pass

  include-folder-comes-later:
    files:
      codec.cmake: &imported |
        ExternalProject_Add(codec ${CODEC})
        ExternalProject_Get_Property(codec ${FOLDER})
        add_library(headers INTERFACE IMPORTED)
        set_target_properties(headers PROPERTIES INTERFACE_INCLUDE_DIRECTORIES ${${FOLDER}}${BELOW})
        link_codec(headers)
    command: cmake -S . -B build -DFOLDER=INSTALL_DIR -DBELOW=/include
    then: cmake --build build
    expect: block
    symptom: includes non-existent path
    names: MAKE_DIRECTORY
  include-folder-is-the-projects-own:
    files: {codec.cmake: *imported}
    command: cmake -S . -B build -DFOLDER=BINARY_DIR
    then: cmake --build build
    expect: pass
  include-folder-is-its-temporary-one:
    files: {codec.cmake: *imported}
    command: cmake -S . -B build -DFOLDER=INSTALL_DIR -DBELOW=/tmp
    then: cmake --build build
    expect: pass

  configure-program-absent:
    command: cmake -S . -B build "-DMORE=CONFIGURE_COMMAND;autoconfigure;-i"
    then: cmake --build build
    expect: block
    symptom: autoconfigure. (not found|No such file)
    names: autoconfigure
  patch-program-absent:
    command: cmake -S . -B build "-DMORE=PATCH_COMMAND;mend;codec.c"
    then: cmake --build build
    expect: block
    symptom: mend. (not found|No such file)
    names: mend
  its-failure-is-allowed:
    command: cmake -S . -B build "-DMORE=PATCH_COMMAND;mend;codec.c;||;true"
    then: cmake --build build
    expect: pass
  program-of-a-project-that-is-not-built:
    files:
      codec.cmake: |
        ExternalProject_Add(codec ${CODEC} PATCH_COMMAND mend EXCLUDE_FROM_ALL ON)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  program-is-installed-first:
    files:
      codec.cmake: |
        add_custom_target(tools COMMAND install -D /bin/true ${PROJECT_SOURCE_DIR}/../bin/mend)
        ExternalProject_Add(codec ${CODEC} PATCH_COMMAND mend)
        add_dependencies(codec tools)
    env: {PATH: "$PROJECT/../bin:$PATH"}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  program-is-an-imported-target:
    files:
      codec.cmake: |
        add_executable(mend IMPORTED)
        set_target_properties(mend PROPERTIES IMPORTED_LOCATION /bin/true)
        ExternalProject_Add(codec ${CODEC} PATCH_COMMAND mend)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  program-has-done-its-step:
    setup: |
      install -D /bin/true ../bin/mend
      cmake -S . -B build "-DMORE=PATCH_COMMAND;mend" && PATH=$PROJECT/../bin:$PATH cmake --build build
    command: cmake --build build
    expect: pass

  timestamp-option-is-too-new:
    files:
      codec.cmake: &fetched |
        FetchContent_Declare(codec URL ${PROJECT_SOURCE_DIR}/codec.tar DOWNLOAD_EXTRACT_TIMESTAMP ON)
        FetchContent_MakeAvailable(codec)
    setup: tar cf codec.tar codec
    command: $LAB/cmake-3.16/bin/cmake -S . -B build
    expect: block
    symptom: invalid in a list
    names: DOWNLOAD_EXTRACT_TIMESTAMP needs CMake 3.24
  timestamp-option-is-never-read:
    files: {codec.cmake: *fetched}
    command: $LAB/cmake-3.16/bin/cmake -S . -B build -DFETCHCONTENT_SOURCE_DIR_CODEC=$PROJECT/codec
    expect: pass
  populate-is-gone:
    files:
      codec.cmake: &populated |
        FetchContent_Declare(codec SOURCE_DIR ${PROJECT_SOURCE_DIR}/codec)
        FetchContent_Populate(codec ${MORE})
    command: $LAB/cmake-4/bin/cmake -S . -B build
    expect: block
    symptom: Calling FetchContent_Populate
    names: CMP0169
  populate-with-its-details:
    files: {codec.cmake: *populated}
    command: $LAB/cmake-4/bin/cmake -S . -B build "-DMORE=SOURCE_DIR;$PROJECT/codec"
    expect: pass
  populate-in-an-older-cmake:
    files: {codec.cmake: *populated}
    command: cmake -S . -B build
    expect: pass
