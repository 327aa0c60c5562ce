about: LDFLAGS points -B at LLVM 14 to get an lld. One source of an object library has -flto=thin under clang 16. (Listed
  kind, other shape.)
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    project(demo C)
    add_library(hot OBJECT rt.c)
    set_source_files_properties(rt.c PROPERTIES COMPILE_OPTIONS "-O2;-flto=thin")
    add_executable(app main.c $<TARGET_OBJECTS:hot>)
  main.c: |
    int load(int*);
    int main(void) { int z = 0; return load(&z); }
  rt.c: |
    int load(int* p) { return *p; }
cases:
  clang-16:
    env:
      CC: clang-16
      LDFLAGS: -B/usr/lib/llvm-14/bin -fuse-ld=lld
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: 'Opaque pointers|Reader: .LLVM 14'
    names: (?i)bitcode|(llvm|clang|lld).{0,10}(14|16)
  clang-14:
    env:
      CC: clang-14
      LDFLAGS: -B/usr/lib/llvm-14/bin -fuse-ld=lld
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  undone-after:
    env:
      CC: clang-16
      LDFLAGS: -B/usr/lib/llvm-14/bin -fuse-ld=lld
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(demo C)
        add_library(hot OBJECT rt.c)
        set_source_files_properties(rt.c PROPERTIES COMPILE_OPTIONS "-O2;-flto=thin;-fno-lto")
        add_executable(app main.c $<TARGET_OBJECTS:hot>)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
