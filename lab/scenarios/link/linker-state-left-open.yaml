about: An option that changes how the following libraries are taken is never undone, and so holds for the compiler's own too.
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(relay CXX)
    add_library(codecs STATIC codecs.cpp)
    add_executable(relay main.cpp)
    target_link_libraries(relay PRIVATE ${LIBS})
  codecs.cpp: |
    int codec_count() { return 0; }
  main.cpp: |
    int codec_count();
    int main() { return codec_count(); }
cases:
  whole-archive:
    command: cmake -S . -B build "-DLIBS=-Wl,--whole-archive;codecs"
    then: cmake --build build
    expect: block
    symptom: multiple definition
    names: no-whole-archive
  static:
    command: cmake -S . -B build "-DLIBS=-Wl,-Bstatic;codecs"
    then: cmake --build build
    expect: block
    symptom: cannot find -lgcc_s
    names: Bdynamic
  whole-archive-closed: &healthy
    command: cmake -S . -B build "-DLIBS=-Wl,--whole-archive;codecs;-Wl,--no-whole-archive"
    then: cmake --build build && build/relay
    expect: pass
  static-closed:
    <<: *healthy
    command: cmake -S . -B build "-DLIBS=-Wl,-Bstatic;codecs;-Wl,-Bdynamic,--as-needed"
  state-popped:
    <<: *healthy
    command: cmake -S . -B build "-DLIBS=-Wl,--push-state;-Wl,--whole-archive;codecs;-Wl,--pop-state"
  closed-by-cmake:
    <<: *healthy
    command: cmake -S . -B build "-DLIBS=-Wl,-Bstatic;codecs;libm.a"
  static-to-the-end:
    <<: *healthy
    command: cmake -S . -B build "-DLIBS=-static;-Wl,-Bstatic;codecs"
  whole-archive-with-one-dash:
    command: cmake -S . -B build "-DLIBS=-Wl,-whole-archive;codecs"
    then: cmake --build build
    expect: block
    symptom: multiple definition
    names: no-whole-archive
  one-dash-closed:
    command: cmake -S . -B build "-DLIBS=-Wl,-whole-archive;codecs;-Wl,-no-whole-archive"
    then: cmake --build build
    expect: pass
