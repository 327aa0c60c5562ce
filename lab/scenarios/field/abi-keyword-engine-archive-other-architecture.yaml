about: The vendor's static keyword engine, given by a path on the command line, is for another processor than the one that
  the compiler targets. https://github.com/alexa/avs-device-sdk/issues/1900
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(voice LANGUAGES CXX)
    option(LITE_KEY_WORD_DETECTOR "Use the vendor's engine" OFF)
    set(LITE_KEY_WORD_DETECTOR_LIB_PATH "" CACHE FILEPATH "The engine")
    add_library(core SHARED core.cpp)
    if(LITE_KEY_WORD_DETECTOR)
      if(NOT LITE_KEY_WORD_DETECTOR_LIB_PATH)
        message(FATAL_ERROR "Pass the engine's path")
      endif()
      add_subdirectory(KWD)
    endif()
  core.cpp: |
    int core() { return 0; }
  KWD/CMakeLists.txt: |
    add_library(LITE SHARED detector.cpp)
    target_link_libraries(LITE core "${LITE_KEY_WORD_DETECTOR_LIB_PATH}")
  KWD/detector.cpp: |
    extern "C" int lite_decode();
    int detect() { return lite_decode(); }
setup: |
  for arch in aarch64 x86_64; do
    mkdir -p ~/engine/$arch
    echo 'int lite_decode(void) { return 0; }' | clang-14 --target=$arch-linux-gnu -fPIC -xc -c -o ~/lite.o -
    llvm-ar-14 rcs ~/engine/$arch/liblite.a ~/lite.o
  done
  mkdir ~/engine/lib
  cp ~/engine/aarch64/liblite.a ~/engine/lib/
cases:
  wrong-processor:
    command: cmake -S . -B build -DLITE_KEY_WORD_DETECTOR_LIB_PATH=$HOME/engine/lib/liblite.a -DLITE_KEY_WORD_DETECTOR=ON
    then: cmake --build build
    expect: block
    symptom: file in wrong format
    names: aarch64|arm64|architecture|another (machine|processor)
  fixed:
    setup: |
      cp ~/engine/x86_64/liblite.a ~/engine/lib/
    command: cmake -S . -B build -DLITE_KEY_WORD_DETECTOR_LIB_PATH=$HOME/engine/lib/liblite.a -DLITE_KEY_WORD_DETECTOR=ON
    then: cmake --build build
    expect: pass
  detector-off:
    command: cmake -S . -B build -DLITE_KEY_WORD_DETECTOR_LIB_PATH=$HOME/engine/lib/liblite.a -DLITE_KEY_WORD_DETECTOR=OFF
    then: cmake --build build
    expect: pass
