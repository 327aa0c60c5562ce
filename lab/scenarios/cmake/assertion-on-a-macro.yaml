about: A static assertion asks about macros alone, and the flags refute it.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(p CXX)
    set(LANES 4 CACHE STRING "")
    add_library(app app.cc)
    target_compile_definitions(app PRIVATE LANES=${LANES})
  app.cc: |
    static_assert(LANES >= 8, "too narrow");
cases:
  refuted:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: too narrow
    names: LANES >= 8
  in-a-namespace:
    files:
      app.cc: |
        namespace simd {
        static_assert(LANES >= 8, "too narrow");
        }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: too narrow
    names: LANES >= 8
  holds:
    command: cmake -S . -B build -DLANES=8
    then: cmake --build build
    expect: pass
  name-is-a-constant:
    files:
      app.cc: |
        constexpr int WIDTH = 8;
        static_assert(WIDTH >= 8, "");
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  macro-names-a-constant:
    files:
      app.cc: |
        constexpr int WIDE = 8;
        static_assert(LANES >= 8, "too narrow");
    command: cmake -S . -B build -DLANES=WIDE
    then: cmake --build build
    expect: pass
  division-is-not-whole:
    files:
      app.cc: |
        #define HALF 0.5
        static_assert(LANES * HALF > 1, "");
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  in-a-comment:
    files:
      app.cc: |
        /*
        static_assert(LANES >= 8, "too narrow");
        */
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  under-a-condition:
    files:
      app.cc: |
        #ifdef STRICT
        static_assert(LANES >= 8, "too narrow");
        #endif
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  keyword-is-a-macro:
    files:
      app.cc: |
        #define static_assert(...)
        static_assert(LANES >= 8, "too narrow");
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  in-a-macro:
    files:
      app.cc: |
        #define REQUIRE_WIDE \
        static_assert(LANES >= 8, "too narrow");
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
