about: A link named ld early on PATH points to lld, which cannot read the LTO objects of gcc that the release build makes.
  After https://github.com/taisei-project/taisei/issues/322
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(sample LANGUAGES C)
    add_executable(game game.c)
    if(CMAKE_BUILD_TYPE STREQUAL Release)
      set_property(TARGET game PROPERTY INTERPROCEDURAL_OPTIMIZATION ON)
    endif()
  game.c: |
    int main(void) { return 0; }
setup: mkdir home-bin && ln -s /usr/bin/ld.lld-14 home-bin/ld
cases:
  lld-behind-the-name-ld:
    env:
      PATH: $PROJECT/home-bin:$PATH
      CC: gcc
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: block
    symptom: 'undefined symbol: main'
    names: lld|lto|INTERPROCEDURAL
  gnu-linker-asked-for:
    env:
      PATH: $PROJECT/home-bin:$PATH
      CC: gcc
      LDFLAGS: -fuse-ld=bfd
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
  debug-has-no-lto:
    env:
      PATH: $PROJECT/home-bin:$PATH
      CC: gcc
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Debug
    then: cmake --build build
    expect: pass
