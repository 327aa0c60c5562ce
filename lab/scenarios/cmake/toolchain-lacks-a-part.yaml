about: >
  The project needs more than a compiler: an archiver, a linker type, another language or a scan for
  C++ modules. The toolchain does not have it.
needs: [debian, cmake-4, gcc-15]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20...3.30)
    project(solver CXX)
    set(CMAKE_CXX_STANDARD 20)
    add_library(core core.cpp)
    add_executable(solver main.cpp)
    target_link_libraries(solver core)
    if(LANGUAGE)
      enable_language(${LANGUAGE})
    endif()
    if(MODULES)
      target_sources(core PUBLIC FILE_SET CXX_MODULES FILES grid.cppm)
    endif()
    include(more.cmake OPTIONAL)
  core.cpp: |
    int solve() { return 0; }
  grid.cppm: |
    export module grid;
  main.cpp: |
    int solve();
    int main() { return solve(); }
cases:
  archiver-absent:
    command: cmake -S . -B build -DCMAKE_AR=/usr/bin/gcc-ar-7
    then: cmake --build build
    expect: block
    symptom: Error running link command
    names: gcc-ar-7
  ranlib-absent:
    files:
      more.cmake: |
        set(CMAKE_RANLIB llvm-ranlib-7)
    command: cmake -S . -B build -G Ninja
    then: cmake --build build
    expect: block
    symptom: llvm-ranlib-7. not found
    names: llvm-ranlib-7
  archiver-present:
    command: 'cmake -S . -B build -DCMAKE_AR=/usr/bin/gcc-ar -DCMAKE_RANLIB=:  -G Ninja'
    then: cmake --build build
    expect: pass
  archiver-is-not-needed:
    command: cmake -S . -B build -DCMAKE_AR=/usr/bin/gcc-ar-7 -DBUILD_SHARED_LIBS=ON
    then: cmake --build build
    expect: pass
  lto-has-its-own-archiver:
    command: cmake -S . -B build -DCMAKE_AR=/usr/bin/gcc-ar-7 -DCMAKE_INTERPROCEDURAL_OPTIMIZATION=ON
    then: cmake --build build
    expect: pass
  folder-keeps-its-first-archiver:
    setup: cmake -S . -B build
    command: cmake -S . -B build -DCMAKE_AR=/usr/bin/gcc-ar-7
    then: cmake --build build
    expect: pass
  ranlib-is-left-out:
    files:
      more.cmake: |
        set(CMAKE_CXX_ARCHIVE_FINISH "")
    command: cmake -S . -B build -DCMAKE_RANLIB=/usr/bin/gcc-ranlib-7
    then: cmake --build build
    expect: pass

  linker-type-in-small-letters:
    command: $LAB/cmake-4/bin/cmake -S . -B build -DCMAKE_LINKER_TYPE=bfd
    expect: block
    symptom: LINKER_TYPE 'bfd' is unknown
    names: write BFD
  linker-type-of-the-projects-own:
    files:
      more.cmake: |
        set(CMAKE_CXX_USING_LINKER_plain -fuse-ld=bfd)
        set_target_properties(solver PROPERTIES LINKER_TYPE plain)
        set_target_properties(core PROPERTIES LINKER_TYPE unused)
    command: $LAB/cmake-4/bin/cmake -S . -B build
    then: cmake --build build
    expect: pass
  linker-type-means-nothing-yet:
    command: cmake -S . -B build -DCMAKE_LINKER_TYPE=bfd
    then: cmake --build build
    expect: pass
    may_warn: true

  modules-in-an-old-cmake:
    command: cmake -S . -B build -G Ninja -DMODULES=ON
    expect: block
    symptom: File set TYPE may only be
    names: needs CMake 3.28
  modules-with-make:
    command: $LAB/cmake-4/bin/cmake -S . -B build -DMODULES=ON -DCMAKE_CXX_COMPILER=$LAB/gcc-15/bin/g++
    expect: block
    symptom: not supported by this\s+generator
    names: Ninja
  modules-with-an-old-compiler:
    command: $LAB/cmake-4/bin/cmake -S . -B build -G Ninja -DMODULES=ON -DCMAKE_CXX_SCAN_FOR_MODULES=OFF
    expect: block
    symptom: discover\s+the\s+import
    names: gcc 14
  modules:
    command: $LAB/cmake-4/bin/cmake -S . -B build -G Ninja -DMODULES=ON -DCMAKE_CXX_COMPILER=$LAB/gcc-15/bin/g++
    then: ninja -C build
    expect: pass

  objective-c-with-gcc:
    command: cmake -S . -B build -DLANGUAGE=OBJCXX
    expect: block
    symptom: cc1objplus
    names: gobjc\+\+
  objective-c-with-clang:
    env: {CXX: clang++-14}
    command: cmake -S . -B build -DLANGUAGE=OBJCXX
    expect: pass
  objective-c-has-its-own-compiler:
    env: {OBJC: clang-14}
    command: cmake -S . -B build -DLANGUAGE=OBJC
    expect: pass
  hip-without-rocm:
    command: cmake -S . -B build -DLANGUAGE=HIP
    expect: block
    symptom: Failed to find ROCm
    names: ROCm
  hip-through-its-wrapper:
    command: cmake -S . -B build -DLANGUAGE=HIP -DCMAKE_HIP_COMPILER=hipcc
    expect: block
    symptom: hipcc wrapper
    names: clang\+\+
  languages-are-tested-first:
    files:
      more.cmake: |
        include(CheckLanguage)
        foreach(language HIP OBJC)
          check_language(${language})
          if(CMAKE_${language}_COMPILER)
            enable_language(${language})
          endif()
        endforeach()
    command: cmake -S . -B build
    expect: pass
