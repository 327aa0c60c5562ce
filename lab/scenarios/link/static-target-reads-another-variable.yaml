about: A static library without -fPIC writes to a standard stream, and goes into a shared library.
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(plug CXX)
    add_library(log STATIC log.cpp)
    add_library(plug SHARED plug.cpp)
    target_link_libraries(plug PRIVATE log)
  log.cpp: |
    #include <iostream>
    void note(int code) { std::cerr << code; }
  plug.cpp: |
    void note(int);
    void start() { note(1); }
cases:
  cxx-stream: &broken
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: recompile with -fPIC
    names: POSITION_INDEPENDENT
  c-stream:
    <<: *broken
    files:
      log.cpp: |
        #include <cstdio>
        void note(int code) { fprintf(stderr, "%d", code); }
  position-independent: &healthy
    command: cmake -S . -B build -DCMAKE_POSITION_INDEPENDENT_CODE=ON
    then: cmake --build build
    expect: pass
  clang-goes-through-a-table:
    <<: *healthy
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-14
    may_warn: true
    files:
      log.cpp: |
        #include <cstdio>
        void note(int code) { fputc(code, stderr); }
  logging-compiled-out:
    <<: *healthy
    command: cmake -S . -B build
    may_warn: true
    files:
      log.cpp: |
        #include <cstdio>
        constexpr bool chatty = false;
        void note(int code) { if (chatty) { fprintf(stderr, "%d", code); } }
  prints-nothing:
    <<: *healthy
    command: cmake -S . -B build
    may_warn: true
    files:
      log.cpp: |
        #include <cstdio>
        void note(int) { fprintf(stderr, ""); }
