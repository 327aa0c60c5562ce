about: >
  GNU ar packs clang's LTO objects. The plugin of LLVM 14 claims the objects of clang 16 and cannot read them.
  The setup copies binutils, since the order of the system's plugins is that of their folder on disk.
needs: [debian]
setup: |
  mkdir -p ~/binutils/bin ~/binutils/lib/bfd-plugins
  cp /usr/bin/{ar,nm,ranlib} ~/binutils/bin
  ln -s /usr/lib/llvm-14/lib/LLVMgold.so ~/binutils/lib/bfd-plugins
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(packed C)
    add_library(part STATIC part.c)
    add_executable(app app.c)
    target_link_libraries(app PRIVATE ${BEFORE} part ${AFTER})
  part.c: |
    int part(void) { return 0; }
  app.c: |
    int part(void);
    int main(void) { return part(); }
cases:
  older-plugin-claims-the-objects:
    env: &lto {CC: clang-16, CFLAGS: -flto}
    command: &gnu cmake -S . -B build -DCMAKE_AR=$HOME/binutils/bin/ar -DCMAKE_RANLIB=$HOME/binutils/bin/ranlib
    then: &run cmake --build build && build/app
    expect: block
    symptom: undefined reference to .part
    names: llvm-ar
  no-plugin:
    setup: &none rm ~/binutils/lib/bfd-plugins/*
    env: *lto
    command: *gnu
    then: *run
    expect: block
    symptom: archive has no index
    names: llvm-ar
  no-plugin-and-llvm-ranlib-adds-the-index:
    setup: *none
    env: *lto
    command: cmake -S . -B build -DCMAKE_AR=$HOME/binutils/bin/ar -DCMAKE_RANLIB=/usr/bin/llvm-ranlib-16
    then: *run
    expect: pass
  llvm-ar:
    env: *lto
    command: cmake -S . -B build -DCMAKE_AR=/usr/bin/llvm-ar-16 -DCMAKE_RANLIB=/usr/bin/llvm-ranlib-16
    then: *run
    expect: pass
  archiver-left-to-cmake:
    env: *lto
    command: cmake -S . -B build
    then: *run
    expect: pass
  clang-of-the-plugin:
    env: {CC: clang-14, CFLAGS: -flto}
    command: *gnu
    then: *run
    expect: pass
  without-lto:
    env: {CC: clang-16}
    command: *gnu
    then: *run
    expect: pass
  whole-archive-needs-no-index:
    env: *lto
    command: >-
      cmake -S . -B build -DCMAKE_AR=$HOME/binutils/bin/ar -DCMAKE_RANLIB=$HOME/binutils/bin/ranlib
      -DBEFORE=-Wl,--whole-archive -DAFTER=-Wl,--no-whole-archive
    then: *run
    expect: pass
  nothing-is-taken-from-the-archive:
    files:
      app.c: |
        int main(void) { return 0; }
    env: *lto
    command: *gnu
    then: *run
    expect: pass
