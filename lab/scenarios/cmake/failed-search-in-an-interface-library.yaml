about: >
  An interface library passes on the result of a search that found nothing. CMake checks only a target's own libraries, so
  it configures, and the linker is given -lNAME-NOTFOUND.
needs: [cmake-4]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(mixer C)
    find_library(CODEC_LIBRARY ${CODEC})
    add_library(codec INTERFACE ${HOW})
    set_property(TARGET codec PROPERTY INTERFACE_LINK_LIBRARIES ${CODEC_LIBRARY})
    include(use.cmake)
  use.cmake: |
    add_executable(mixer main.c)
    target_link_libraries(mixer PRIVATE codec)
  main.c: |
    int main(void) { return 0; }
cases:
  not-found:
    command: &absent cmake -S . -B build -DCODEC=nosuchcodec
    then: &build cmake --build build
    expect: block
    symptom: -lCODEC_LIBRARY-NOTFOUND
    names: CODEC_LIBRARY
  imported-under-cmake-4:
    command: $LAB/cmake-4/bin/cmake -S . -B build -G Ninja -DCODEC=nosuchcodec -DHOW=IMPORTED
    then: ninja -C build
    expect: block
    symptom: -lCODEC_LIBRARY-NOTFOUND
    names: CODEC_LIBRARY
  fixed: {command: cmake -S . -B build -DCODEC=m, then: *build, expect: pass}
  only-an-archive-uses-it:
    files: {use.cmake: "add_library(mixer STATIC main.c)\ntarget_link_libraries(mixer PRIVATE codec)\n"}
    command: *absent
    then: *build
    expect: pass
  its-user-is-not-built:
    files: {use.cmake: "add_executable(mixer EXCLUDE_FROM_ALL main.c)\ntarget_link_libraries(mixer PRIVATE codec)\n"}
    command: *absent
    then: *build
    expect: pass
  left-out-when-not-found:
    files:
      use.cmake: |
        set_property(TARGET codec PROPERTY INTERFACE_LINK_LIBRARIES $<$<BOOL:${CODEC_LIBRARY}>:${CODEC_LIBRARY}>)
        add_executable(mixer main.c)
        target_link_libraries(mixer PRIVATE codec)
    command: *absent
    then: *build
    expect: pass
