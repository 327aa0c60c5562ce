about: An option of the linker is given without its -Wl, so the compiler's driver gets it.
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(tool C)
    add_executable(tool main.c)
    target_link_options(tool PRIVATE ${OPTION})
  main.c: |
    int main(void) { return 0; }
cases:
  bare:
    command: cmake -S . -B build -DOPTION=--gc-sections
    then: &build cmake --build build
    expect: block
    symptom: unrecognized command.line option
    names: gc-sections
  passed-on:
    command: cmake -S . -B build -DOPTION=LINKER:--gc-sections
    then: *build
    expect: pass
  one-that-clang-passes-on-itself:
    env: {CC: clang-14}
    command: cmake -S . -B build -DOPTION=--no-undefined
    then: *build
    expect: pass
