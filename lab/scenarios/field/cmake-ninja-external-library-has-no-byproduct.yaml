about: An executable links a static library that an ExternalProject installs, without BUILD_BYPRODUCTS. Ninja has no rule
  for the file; Make does not mind. https://github.com/ScintillatorSynth/Scintillator/issues/118
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(synth LANGUAGES C)
    set(EXT_DIR ${CMAKE_BINARY_DIR}/install-ext)
    add_subdirectory(third_party)
    add_subdirectory(src)
  third_party/CMakeLists.txt: |
    include(ExternalProject)
    ExternalProject_Add(lo-ext
      SOURCE_DIR ${CMAKE_CURRENT_SOURCE_DIR}/lo
      CMAKE_ARGS -DCMAKE_INSTALL_PREFIX=${EXT_DIR})
  third_party/lo/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(lo LANGUAGES C)
    add_library(lo STATIC lo.c)
    install(TARGETS lo DESTINATION lib)
  third_party/lo/lo.c: |
    int lo_open(void) { return 0; }
  src/CMakeLists.txt: |
    add_executable(synth main.c)
    add_dependencies(synth lo-ext)
    target_link_libraries(synth ${EXT_DIR}/lib/liblo.a)
  src/main.c: |
    int lo_open(void);
    int main(void) { return lo_open(); }
cases:
  ninja:
    command: cmake -S . -B build -G Ninja
    then: |-
      cmake --build build -j1
      build/src/synth
    expect: block
    symptom: liblo.a.*missing and no known rule
    names: liblo\.a|BYPRODUCTS
  fixed:
    files:
      third_party/CMakeLists.txt: |
        include(ExternalProject)
        ExternalProject_Add(lo-ext
          SOURCE_DIR ${CMAKE_CURRENT_SOURCE_DIR}/lo
          BUILD_BYPRODUCTS ${EXT_DIR}/lib/liblo.a
          CMAKE_ARGS -DCMAKE_INSTALL_PREFIX=${EXT_DIR})
    command: cmake -S . -B build -G Ninja
    then: |-
      cmake --build build -j1
      build/src/synth
    expect: pass
  makefiles:
    command: cmake -S . -B build
    then: |-
      cmake --build build -j1
      build/src/synth
    expect: pass
