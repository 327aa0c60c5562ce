about: >
  A disc image library builds a static and a shared variant from the same bundled codec archives.
  The codecs are not position independent, and one of them reads a global table.
  https://github.com/rtissera/libchdr/issues/14
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(discimg C)
    option(DISCIMG_SHARED "Also build the shared library" ON)
    option(DISCIMG_AUDIO "Decode audio tracks" ON)
    include(cmake/Bundled.cmake)
    bundled_codec(rle deps/rle/rle.c)
    if(DISCIMG_AUDIO)
      bundled_codec(wave deps/wave/format.c deps/wave/decoder.c)
      add_definitions(-DDISCIMG_AUDIO)
    endif()
    add_library(discimg-static STATIC src/image.c)
    target_link_libraries(discimg-static ${CODEC_LIBS})
    if(DISCIMG_SHARED)
      add_library(discimg-shared SHARED src/image.c)
      target_link_libraries(discimg-shared ${CODEC_LIBS})
      add_executable(discinfo tools/discinfo.c)
      target_link_libraries(discinfo discimg-shared)
    endif()
  cmake/Bundled.cmake: |
    set(CODEC_LIBS)
    macro(bundled_codec name)
      add_library(${name}-static STATIC ${ARGN})
      list(APPEND CODEC_LIBS ${name}-static)
    endmacro()
  deps/rle/rle.c: |
    int rle_run(const unsigned char* p) { return p[0] & 0x7f; }
  deps/wave/format.c: |
    const unsigned WAVE_HEADER_BITS = 32;
  deps/wave/decoder.c: |
    extern const unsigned WAVE_HEADER_BITS;
    int wave_header_bytes(void) { return WAVE_HEADER_BITS / 8; }
  src/image.c: |
    int rle_run(const unsigned char*);
    int wave_header_bytes(void);
    int discimg_hunk(const unsigned char* p) {
      int n = rle_run(p);
    #ifdef DISCIMG_AUDIO
      n += wave_header_bytes();
    #endif
      return n;
    }
  tools/discinfo.c: |
    int discimg_hunk(const unsigned char*);
    int main(void) { unsigned char b = 3; return discimg_hunk(&b) < 3; }
cases:
  default-build:
    command: cmake -S . -B build
    then: &run cmake --build build && build/discinfo
    expect: block
    symptom: recompile with -fPIC
    names: (?i)PIC\b|POSITION.INDEPENDENT
  everything-position-independent:
    command: cmake -S . -B build -DCMAKE_POSITION_INDEPENDENT_CODE=ON
    then: *run
    expect: pass
  only-the-codec-without-globals:
    command: cmake -S . -B build -DDISCIMG_AUDIO=OFF
    then: *run
    expect: pass
