about: >
  A prebuilt archive needs another library, which the link line lacks or has too early.
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(survey C)
    add_executable(survey main.c)
    target_link_directories(survey PRIVATE sdk)
    target_link_libraries(survey PRIVATE ${LIBRARIES})
  main.c: |
    int geo_bearing(int);
    int main(int count, char** words) { return geo_bearing(count); }
  bearing.c: |
    #include <math.h>
    int base_scale(int);
    int geo_bearing(int x) { return atan2(base_scale(x), 9); }
  version.c: |
    int geo_version(void) { return 0; }
  base.c: |
    int base_scale(int x) { return x; }
setup: |
  mkdir sdk && cc -c bearing.c version.c base.c
  ar rcs sdk/libgeo.a bearing.o version.o && ar rcs sdk/libbase.a base.o
cases:
  no-maths-library: &broken
    command: cmake -S . -B build "-DLIBRARIES=geo;base"
    then: cmake --build build
    expect: block
    symptom: undefined reference to .atan2
    names: -lm
  no-sister-library:
    <<: *broken
    command: cmake -S . -B build "-DLIBRARIES=geo;m"
    symptom: undefined reference to .base_scale
    names: libbase
  wrong-order:
    <<: *broken
    command: &reversed cmake -S . -B build "-DLIBRARIES=base;geo;m"
    symptom: undefined reference to .base_scale
    names: base
  right-order: &healthy
    command: cmake -S . -B build "-DLIBRARIES=geo;base;m"
    then: cmake --build build && build/survey
    expect: pass
  lld-takes-any-order:
    <<: *healthy
    env: {CC: clang-14, LDFLAGS: -fuse-ld=lld}
    command: *reversed
  group:
    <<: *healthy
    command: cmake -S . -B build "-DLIBRARIES=-Wl,--start-group;base;geo;-Wl,--end-group;m"
  repeated:
    <<: *healthy
    command: cmake -S . -B build "-DLIBRARIES=base;geo;base;m"
  member-is-not-needed:
    <<: *healthy
    files:
      main.c: |
        int geo_version(void);
        int main(void) { return geo_version(); }
    command: cmake -S . -B build -DLIBRARIES=geo
  program-defines-it:
    <<: *healthy
    setup: cat base.c >> main.c
    command: cmake -S . -B build "-DLIBRARIES=geo;m"
