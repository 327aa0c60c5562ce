about: A macro is given to the compiler without its -D, with a value that is known or not.
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(stamp C)
    execute_process(COMMAND sh ${PROJECT_SOURCE_DIR}/release.sh OUTPUT_VARIABLE RELEASE OUTPUT_STRIP_TRAILING_WHITESPACE)
    add_definitions(-${NAME}="${RELEASE}")
    add_executable(stamp main.c)
  release.sh: |
    echo 2.1
  main.c: |
    int main(void) { return 0; }
cases:
  unknown-value:
    command: cmake -S . -B build -DNAME=VERSION
    then: cmake --build build
    expect: block
    symptom: unrecognized command.line option .*-VERSION
    names: lost its D
  with-its-d:
    command: cmake -S . -B build -DNAME=DVERSION
    then: cmake --build build
    expect: pass
  no-value:
    command: cmake -S . -B build -DNAME=DVERSION -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE=-NDEBUG
    then: cmake --build build
    expect: block
    symptom: unrecognized command.line option .*-NDEBUG
    names: -NDEBUG
  reads-as-an-assertion:
    command: cmake -S . -B build -DNAME=DVERSION -DCMAKE_C_FLAGS=-ARCH=x86
    then: cmake --build build
    expect: pass
