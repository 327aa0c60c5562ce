about: A prebuilt archive has debug sections that are compressed with zstd, which lld 14 cannot read.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo C)
    add_executable(app main.c)
    target_link_libraries(app ${CMAKE_SOURCE_DIR}/lib/libvalue.a)
  value.c: |
    int value(void) { return 0; }
  other.c: |
    int other(void) { return 0; }
  main.c: |
    int value(void);
    int main(void) { return value(); }
cases:
  old-lld:
    setup: |
      mkdir lib && for i in $(seq 200); do echo "struct record_$i { int field; } table_$i;"; done >> value.c
      gcc -g -Wa,--compress-debug-sections=zstd -c value.c && gcc -c other.c && ar rcs lib/libvalue.a value.o other.o
    command: cmake -S . -B build -DCMAKE_C_COMPILER=clang-14 -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=lld
    then: cmake --build build
    expect: block
    symptom: unsupported compression type
    names: zstd
  gnu-ld:
    setup: |
      mkdir lib && for i in $(seq 200); do echo "struct record_$i { int field; } table_$i;"; done >> value.c
      gcc -g -Wa,--compress-debug-sections=zstd -c value.c && gcc -c other.c && ar rcs lib/libvalue.a value.o other.o
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  zlib:
    setup: |
      mkdir lib && for i in $(seq 200); do echo "struct record_$i { int field; } table_$i;"; done >> value.c
      gcc -g -Wa,--compress-debug-sections=zlib -c value.c && gcc -c other.c && ar rcs lib/libvalue.a value.o other.o
    command: cmake -S . -B build -DCMAKE_C_COMPILER=clang-14 -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=lld
    then: cmake --build build
    expect: pass
  member-is-not-taken:
    files:
      main.c: |
        int other(void);
        int main(void) { return other(); }
    setup: |
      mkdir lib && for i in $(seq 200); do echo "struct record_$i { int field; } table_$i;"; done >> value.c
      gcc -g -Wa,--compress-debug-sections=zstd -c value.c && gcc -c other.c && ar rcs lib/libvalue.a value.o other.o
    command: cmake -S . -B build -DCMAKE_C_COMPILER=clang-14 -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=lld
    then: cmake --build build
    expect: pass
  weak-reference:
    files:
      main.c: |
        int value(void) __attribute__((weak));
        int main(void) { return value ? value() : 0; }
    setup: |
      mkdir lib && for i in $(seq 200); do echo "struct record_$i { int field; } table_$i;"; done >> value.c
      gcc -g -Wa,--compress-debug-sections=zstd -c value.c && gcc -c other.c && ar rcs lib/libvalue.a value.o other.o
    command: cmake -S . -B build -DCMAKE_C_COMPILER=clang-14 -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=lld
    then: cmake --build build
    expect: pass
