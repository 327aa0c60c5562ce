about: A C library takes in the objects of an OBJECT library in a subfolder. With BUILD_SHARED_LIBS they go into a shared
  library, but nothing makes them position-independent. https://github.com/signalapp/libsignal-protocol-c/issues/32
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(ratchet C)
    if(CMAKE_COMPILER_IS_GNUCC)
      set(CMAKE_C_FLAGS "${CMAKE_C_FLAGS} -Wall -fmessage-length=0")
    endif()
    add_subdirectory(src)
  src/CMakeLists.txt: |
    add_subdirectory(curve)
    add_library(ratchet session.c $<TARGET_OBJECTS:curve>)
    install(TARGETS ratchet DESTINATION lib)
  src/curve/CMakeLists.txt: |
    set(curve_SRCS field.c tables.c)
    add_library(curve OBJECT ${curve_SRCS})
  src/curve/tables.c: |
    unsigned char base_point[32] = {9};
  src/curve/field.c: |
    extern unsigned char base_point[32];
    int field_limb(int i) { return base_point[i]; }
  src/session.c: |
    int field_limb(int);
    int session_open(void) { return field_limb(0); }
cases:
  shared:
    command: cmake -S . -B build -DBUILD_SHARED_LIBS=ON
    then: cmake --build build
    expect: block
    symptom: recompile with -fPIC
    names: (?i)PIC\b|position.independent
  objects-get-the-property:
    files:
      src/curve/CMakeLists.txt: |
        set(curve_SRCS field.c tables.c)
        add_library(curve OBJECT ${curve_SRCS})
        if(BUILD_SHARED_LIBS)
          set_property(TARGET curve PROPERTY POSITION_INDEPENDENT_CODE ON)
        endif()
    command: cmake -S . -B build -DBUILD_SHARED_LIBS=ON
    then: cmake --build build
    expect: pass
  shared-with-pic-in-cflags:
    env:
      CFLAGS: -O2 -fPIC
    command: cmake -S . -B build -DBUILD_SHARED_LIBS=ON
    then: cmake --build build
    expect: pass
