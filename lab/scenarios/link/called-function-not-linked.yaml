about: A program calls into zlib and libm. Each has to be linked, and after the objects.
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(pack C)
    add_executable(pack main.c)
    target_link_libraries(pack PRIVATE ${LIBS})
  main.c: |
    #include <math.h>
    #include <zlib.h>
    int main(int count, char** words) { return zlibVersion() == 0 || cos(count) > 2; }
cases:
  zlib-only-through-another-library: &broken
    command: cmake -S . -B build "-DLIBS=png;m"
    then: cmake --build build
    expect: block
    symptom: undefined reference
    names: -lz
  maths-library-among-the-flags:
    <<: *broken
    command: cmake -S . -B build -DLIBS=z -DCMAKE_EXE_LINKER_FLAGS=-lm
    names: CMAKE_EXE_LINKER_FLAGS
  both-linked: &healthy
    command: cmake -S . -B build "-DLIBS=z;m"
    then: cmake --build build && build/pack
    expect: pass
  clang-keeps-a-library-among-the-flags:
    <<: *healthy
    command: cmake -S . -B build -DCMAKE_C_COMPILER=clang-14 "-DCMAKE_EXE_LINKER_FLAGS=-lz -lm"
  nothing-needs-a-library:
    <<: *healthy
    command: cmake -S . -B build
    files:
      main.c: |
        #include <math.h>
        #include <zlib.h>
        #define OPTIONAL __attribute__((weak))
        #define GETTER(name) int get_##name(void) { return Z_OK; }
        OPTIONAL int deflateEnd(z_streamp stream);
        int get_level(void);
        GETTER(level)
        int main(int count, char** words) { return get_level() + (sqrt(2.0) > pow(count + 1, 1)); }
