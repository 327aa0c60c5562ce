about: The project builds only a static library, without position-independent code, and a wrapper module for Python links it in. https://github.com/Ecognize/ShivaVG/issues/9
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(vectorgfx C)
    add_subdirectory(src)
    add_subdirectory(bindings)
  src/CMakeLists.txt: |
    add_library(VectorGfx STATIC context.c path.c)
  src/context.c: |
    int vg_error = 0;
  src/path.c: |
    extern int vg_error;
    int vg_path(int n) { if (n < 0) vg_error = 1; return vg_error; }
  bindings/CMakeLists.txt: |
    add_library(vgwrap MODULE wrap.c)
    set_target_properties(vgwrap PROPERTIES PREFIX "")
    target_link_libraries(vgwrap VectorGfx)
  bindings/wrap.c: |
    int vg_path(int);
    int wrap_path(int n) { return vg_path(n); }
cases:
  no-pic:
    command: cmake -S . -B build
    then: cmake --build build -j1 && /usr/bin/python3 -c "import ctypes; assert ctypes.CDLL('build/bindings/vgwrap.so').wrap_path(1) == 0"
    expect: block
    symptom: recompile with -fPIC
    names: PIC|POSITION_INDEPENDENT|position.independent
  fixed:
    files:
      src/CMakeLists.txt: |
        add_library(VectorGfx STATIC context.c path.c)
        set_target_properties(VectorGfx PROPERTIES COMPILE_FLAGS -fPIC)
    command: cmake -S . -B build
    then: cmake --build build -j1 && /usr/bin/python3 -c "import ctypes; assert ctypes.CDLL('build/bindings/vgwrap.so').wrap_path(1) == 0"
    expect: pass
  pic-from-environment:
    env:
      CFLAGS: -O2 -fPIC
    command: cmake -S . -B build
    then: cmake --build build -j1 && /usr/bin/python3 -c "import ctypes; assert ctypes.CDLL('build/bindings/vgwrap.so').wrap_path(1) == 0"
    expect: pass
