about: A static library that was built with clang and LTO holds only bitcode. A gcc project finds it through pkg-config.
  https://github.com/mesonbuild/meson/issues/10300
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(client LANGUAGES C)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(UNIT REQUIRED IMPORTED_TARGET unit)
    add_executable(app main.c)
    target_link_libraries(app PRIVATE PkgConfig::UNIT)
  main.c: |
    int answer(void);
    int main(void) { return answer() - 42; }
  u.c: |
    int answer(void) { return 42; }
  opt/lib/pkgconfig/unit.pc: |
    libdir=${pcfiledir}/..
    Name: unit
    Description: unit
    Version: 1
    Libs: -L${libdir} -lunit
cases:
  bitcode-only:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/opt
    setup: |
      mkdir -p opt/lib
      clang-16 -flto -O2 -c u.c
      llvm-ar-16 rcs opt/lib/libunit.a u.o
      rm u.c u.o
    then: cmake --build build && build/app
    expect: block
    symptom: file format not recognized
    names: bitcode|LTO
  built-without-lto:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/opt
    setup: |
      mkdir -p opt/lib
      clang-16 -O2 -c u.c
      llvm-ar-16 rcs opt/lib/libunit.a u.o
      rm u.c u.o
    then: cmake --build build && build/app
    expect: pass
  shared-copy-wins:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/opt
    setup: |
      clang-16 -flto -shared -fPIC u.c -Wl,-soname,libunit.so -o opt/lib/libunit.so
      mkdir -p opt/lib
      clang-16 -flto -O2 -c u.c
      llvm-ar-16 rcs opt/lib/libunit.a u.o
      rm u.c u.o
    then: cmake --build build && build/app
    expect: pass
