about: The installed release of a package declares a function with another number of arguments than the sources give it.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo C CXX)
    include_directories($ENV{HOME}/sdk/include)
    file(GLOB sources main.c*)
    add_library(player STATIC ${sources})
setup: |
  mkdir -p ~/sdk/include/codec
  cat > ~/sdk/include/codec/codec.h <<'END'
  #define CODEC_DEFAULTS 0, 0
  #define CODEC_FAST 1
  int codec_open(const char *name, int flags, int threads);
  int codec_close(int handle);
  #ifdef __cplusplus
  int codec_seek(int handle, long place, int whence = 0);
  int codec_read(int handle);
  int codec_read(int handle, int size);
  #endif
  #ifdef CODEC_OLD_CALLS
  #define codec_close(handle, flags) codec_close(handle)
  #endif
  END
cases:
  too-few:
    files:
      main.cpp: |
        #include <codec/codec.h>
        int start(int flags) { return codec_open("a, b", CODEC_FAST); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: too few arguments
    names: codec_open
  too-many:
    files:
      main.cpp: |
        #include <codec/codec.h>
        int start(int flags) { return codec_open("a", flags, 1, 2); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: too many arguments
    names: codec_open
  under-clang:
    files:
      main.cpp: |
        #include <codec/codec.h>
        int start(int flags) { return codec_open("a", flags); }
    env:
      CXX: clang++-14
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: no matching function
    names: codec_open
  in-c:
    files:
      main.c: |
        #include <codec/codec.h>
        int start(int flags) { return codec_open("a", flags); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: too few arguments
    names: codec_open
  all-given:
    files:
      main.cpp: |
        #include <codec/codec.h>
        int start(int flags) { return codec_open("a", flags, 1); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  default-and-overload:
    files:
      main.cpp: |
        #include <codec/codec.h>
        int start(int flags) { return codec_seek(1, 2) + codec_read(1, 2); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  macro-of-the-package-gives-two:
    files:
      main.cpp: |
        #include <codec/codec.h>
        int start(int flags) { return codec_open("a", CODEC_DEFAULTS); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  own-macro-gives-two:
    files:
      main.cpp: |
        #define REST flags, 1
        #include <codec/codec.h>
        int start(int flags) { return codec_open("a", REST); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  old-calls-are-asked-for:
    files:
      main.cpp: |
        #define CODEC_OLD_CALLS
        #include <codec/codec.h>
        int start(int flags) { return codec_close(1, flags); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  own-overload:
    files:
      main.cpp: |
        int codec_open(const char *, int);
        #include <codec/codec.h>
        int start(int flags) { return codec_open("a", flags); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
