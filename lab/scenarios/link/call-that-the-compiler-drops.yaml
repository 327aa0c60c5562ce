about: A shared library links an archive without PIC. That fails only if a call of it is left in the object.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(codec C)
    add_library(codec SHARED codec.c)
    target_link_libraries(codec PRIVATE ${PROJECT_SOURCE_DIR}/libtables.a)
  codec.c: |
    #include <assert.h>
    #define USE_TABLES 0
    int lookup(int index);
    static int spare(void) { return lookup(1); }
    static inline int quick(void) { return lookup(2); }
    int decode(int value) {
      assert(lookup(value));
      if (USE_TABLES) { return lookup(value); }
      return value;
    }
setup: |
  echo 'int table[9]; int lookup(int index) { return table[index]; }' | gcc -xc -c -O2 -fno-pic - -o tables.o
  ar rcs libtables.a tables.o
cases:
  every-call-is-dropped:
    command: &release cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
  unoptimised-gcc-keeps-a-static-function: &broken
    command: cmake -S . -B build -DCMAKE_C_FLAGS=-DNDEBUG
    then: cmake --build build
    expect: block
    symptom: recompile with -fPIC
    names: libtables\.a
  switch-is-on:
    <<: *broken
    setup: sed -i 's/USE_TABLES 0/USE_TABLES 1/' codec.c
    command: *release
