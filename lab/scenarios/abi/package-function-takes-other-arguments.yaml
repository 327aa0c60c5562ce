about: The installed release of a package declares a function with another number of arguments than the sources give it.
needs:
- debian
- cuda-13.0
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
  argument-macro-is-redefined-after-the-call:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C CXX)
        add_library(x STATIC m.c)
      m.c: |
        #include <openssl/ssl.h>
        #include <openssl/evp.h>
        #include <openssl/bio.h>
        #define ARGS "hi", 2
        void f(BIO *b) { BIO_write(b, ARGS); }
        #undef ARGS
        #define ARGS 0
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  arguments-come-from-an-included-file:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C CXX)
        add_library(x STATIC m.c)
      m.c: |
        #include <openssl/bio.h>
        void f(BIO *b) { BIO_write(b,
        #include "g.inc"
        ); }
      g.inc: |
        "hello", 5
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  comma-operator-inside-a-conditional-argument:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C CXX)
        add_library(x STATIC m.c)
      m.c: |
        #include <openssl/bio.h>
        void f(BIO *b, int a) { BIO_write(b, a ? a++, "x" : "y", 1); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  digit-separators-hide-a-comma:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C CXX)
        add_library(x STATIC m.cpp)
        target_include_directories(x PRIVATE $ENV{LAB}/cuda-13.0/targets/x86_64-linux/include)
      m.cpp: |
        #include <cuda_runtime_api.h>
        void pitch(void **p, size_t *n) { cudaMallocPitch(p, n, 1'920, 1'080); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  member-with-pasted-name-hides-package-function:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C CXX)
        add_library(x STATIC m.cpp)
      m.cpp: |
        #include <openssl/bio.h>
        #define FORWARD(n) int BIO_##n(const void *p, int c) { return ::BIO_##n(b, p, c); }
        struct Stream {
          BIO *b;
          FORWARD(write)
          int hello();
        };
        int Stream::hello() { return BIO_write("hello", 5); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  overload-from-a-used-namespace-of-another-package:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C CXX)
        add_library(x STATIC m.cpp)
        target_include_directories(x PRIVATE $ENV{HOME}/sdk)
      m.cpp: |
        #include <openssl/ssl.h>
        #include <openssl/evp.h>
        #include <openssl/bio.h>
        #include <bio/Wrap>
        using namespace wrap;
        int f(BIO *b) { return BIO_write(b, 1); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
    setup: |+
      mkdir -p ~/sdk/bio; echo "#include <bio/Core>" > ~/sdk/bio/Wrap; echo "namespace wrap { inline int BIO_write(BIO *, int) { return 0; } }" > ~/sdk/bio/Core

  own-macro-names-a-macro-with-two-arguments:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C CXX)
        add_library(x STATIC m.c)
      m.c: |
        #include <openssl/bio.h>
        #define HELLO "hello", 5
        #define GREETING HELLO
        void f(BIO *b) { BIO_write(b, GREETING); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  own-macro-names-a-package-macro-with-two-arguments:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C CXX)
        add_library(x STATIC m.cpp)
        target_include_directories(x PRIVATE $ENV{HOME}/sdk)
      m.cpp: |
        #include <openssl/ssl.h>
        #include <openssl/evp.h>
        #include <openssl/bio.h>
        #include <bio/x.h>
        #define MSG BIO_HELLO
        int f(BIO *b) { return BIO_write(b, MSG); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
    setup: |+
      mkdir -p ~/sdk/bio; echo '#define BIO_HELLO "hi", 2' > ~/sdk/bio/x.h

  own-overload-has-a-pasted-name:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C CXX)
        add_library(x STATIC m.cpp)
      m.cpp: |
        #include <openssl/ssl.h>
        #include <openssl/evp.h>
        #include <openssl/bio.h>
        #include "u.h"
        int f(BIO *b) { return BIO_write(b, 1); }
      u.h: |
        #define WRAP(n) inline int BIO_##n(BIO *b, int v) { return BIO_##n(b, &v, sizeof v); }
        WRAP(write)
        WRAP(read)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  own-overload-of-the-renamed-cuda-function:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C CXX)
        add_library(x STATIC m.cpp)
        target_include_directories(x PRIVATE $ENV{LAB}/cuda-13.0/targets/x86_64-linux/include)
      m.cpp: |
        #include <cuda.h>
        #if CUDA_VERSION >= 13000
        static CUresult cuCtxCreate_v4(CUcontext *c, unsigned f, CUdevice d) { return cuCtxCreate_v4(c, nullptr, f, d); }
        #endif
        void f(CUcontext *c) { cuCtxCreate(c, 0, 0); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
