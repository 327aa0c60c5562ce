about: A config package calls pkg-config for a module whose Requires line wants a zlib newer than the machine's.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.22)
    project(app C)
    find_package(Pack CONFIG REQUIRED)
    add_executable(app main.c)
    target_link_libraries(app PkgConfig::PACKIO)
  main.c: |
    int main(void) { return 0; }
  sdk/lib/cmake/Pack/PackConfig.cmake: |
    include(CMakeFindDependencyMacro)
    find_dependency(PkgConfig)
    pkg_check_modules(PACKIO REQUIRED IMPORTED_TARGET packio>=2)
  sdk/lib/pkgconfig/packio.pc: |
    zmin=1.3.1
    Name: packio
    Description: archives
    Version: 2.4
    Requires: zlib >= ${zmin}
    Libs: -lm
cases:
  too-old:
    command: cmake -S . -B build -G Ninja -DCMAKE_PREFIX_PATH=$PROJECT/sdk
    then: cmake --build build
    expect: block
    symptom: zlib
    names: (?i)zlib
  older-accepted:
    files:
      sdk/lib/pkgconfig/packio.pc: |
        zmin=1.2.9
        Name: packio
        Description: archives
        Version: 2.4
        Requires: zlib >= ${zmin}
        Libs: -lm
    command: cmake -S . -B build -G Ninja -DCMAKE_PREFIX_PATH=$PROJECT/sdk
    then: cmake --build build
    expect: pass
  newer-copy-in-share:
    files:
      sdk/share/pkgconfig/zlib.pc: |
        Name: zlib
        Description: zlib
        Version: 1.3.1
        Libs: -lz
    command: cmake -S . -B build -G Ninja -DCMAKE_PREFIX_PATH=$PROJECT/sdk
    then: cmake --build build
    expect: pass
