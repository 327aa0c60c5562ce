about: A package exports an imported OBJECT library; its non-PIC object enters a MODULE through $<TARGET_OBJECTS> in an interface
  target.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.22)
    project(ext C)
    find_package(crc CONFIG REQUIRED)
    add_library(bundled INTERFACE)
    target_sources(bundled INTERFACE $<TARGET_OBJECTS:crc::objs>)
    add_library(ext MODULE ext.c)
    target_link_libraries(ext PRIVATE bundled)
  sdk/lib/cmake/crc/crc-config.cmake: |
    add_library(crc::objs OBJECT IMPORTED)
    set_property(TARGET crc::objs PROPERTY IMPORTED_OBJECTS "${CMAKE_CURRENT_LIST_DIR}/../../objects/crc.o")
  ext.c: |
    int crc(int);
    int ext(int i) { return crc(i); }
cases:
  absolute-relocation:
    setup: |
      mkdir -p sdk/lib/objects; echo 'int t[9]; int crc(int i){return t[i];}' | gcc -xc -g -fno-pic -c - -o sdk/lib/objects/crc.o
    command: cmake -S . -B build -G Ninja -DCMAKE_PREFIX_PATH=$PROJECT/sdk
    then: cmake --build build
    expect: block
    symptom: recompile with -fPIC
    names: (?i)PIC|position.independent
  pic:
    setup: |
      mkdir -p sdk/lib/objects; echo 'int t[9]; int crc(int i){return t[i];}' | gcc -xc -g -fPIC -c - -o sdk/lib/objects/crc.o
    command: cmake -S . -B build -G Ninja -DCMAKE_PREFIX_PATH=$PROJECT/sdk
    then: cmake --build build
    expect: pass
  non-pic-without-data:
    setup: |
      mkdir -p sdk/lib/objects; echo 'int crc(int i){return i*31;}' | gcc -xc -g -fno-pic -c - -o sdk/lib/objects/crc.o
    command: cmake -S . -B build -G Ninja -DCMAKE_PREFIX_PATH=$PROJECT/sdk
    then: cmake --build build
    expect: pass
