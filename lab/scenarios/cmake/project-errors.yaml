about: >
  With some options the project's own files are at fault: a file or a target that is not there, an
  argument that vanishes, a file that does not parse. Each is harmless until an option reaches it.
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(tide C)
    add_executable(tide main.c)
    if(TIDE_PART)
      include(parts/${TIDE_PART}.cmake)
    endif()
  main.c: |
    int main(void) { return 0; }
  parts/syntax.cmake: |
    if(TIDE_FAST)
      add_compile_options(-O3)
  parts/upper.cmake: |
    string(TOUPPER ${CMAKE_BUILD_TYPE} type)
  parts/source.cmake: |
    if(TIDE_GENERATE)
      add_custom_command(OUTPUT table.c COMMAND ${CMAKE_COMMAND} -E touch table.c)
    endif()
    target_sources(tide PRIVATE table.c)
  parts/package.cmake: |
    find_package(${TIDE_PACKAGE} QUIET)
    target_link_libraries(tide PRIVATE ${TIDE_PACKAGE}::${TIDE_PACKAGE})
  parts/library.cmake: |
    find_library(TIDE_LIBRARY ${TIDE_NAME})
    target_link_libraries(tide PRIVATE ${TIDE_LIBRARY})
  parts/signatures.cmake: |
    target_link_libraries(tide PRIVATE m)
    target_link_libraries(tide ${TIDE_SCOPE} dl)
  parts/twice.cmake: |
    add_library(${TIDE_NAME} STATIC main.c)
  parts/glob.cmake: |
    file(GLOB sources ${TIDE_PATTERN})
    add_library(extra STATIC ${sources})
  parts/llvm.cmake: |
    execute_process(COMMAND llvm-config-14 --libs core ${TIDE_NAME} OUTPUT_VARIABLE LLVM_LIBS OUTPUT_STRIP_TRAILING_WHITESPACE)
    file(WRITE ${CMAKE_BINARY_DIR}/use.c "void *LLVMContextCreate(void);\nvoid *use(void) { return LLVMContextCreate(); }\n")
    target_sources(tide PRIVATE ${CMAKE_BINARY_DIR}/use.c)
    target_link_libraries(tide PRIVATE ${LLVM_LIBS})
  parts/switch.cmake: |
    if(NOT TIDE_TRACE STREQUAL "OFF")
      message(STATUS "tracing is on")
    endif()
cases:
  none-is-reached: &healthy
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  include-is-absent: &broken
    command: cmake -S . -B build -DTIDE_PART=absent
    then: cmake --build build
    expect: block
    symptom: include could not find
    names: absent\.cmake
  if-is-never-closed:
    {<<: *broken, command: cmake -S . -B build -DTIDE_PART=syntax, symptom: not properly nested, names: never closed}
  if-is-closed:
    {<<: *healthy, setup: echo 'endif()' >> parts/syntax.cmake, command: cmake -S . -B build -DTIDE_PART=syntax}
  argument-vanishes:
    {<<: *broken, command: cmake -S . -B build -DTIDE_PART=upper, symptom: no output variable, names: TOUPPER}
  argument-is-there:
    {<<: *healthy, command: cmake -S . -B build -DTIDE_PART=upper -DCMAKE_BUILD_TYPE=Release}
  source-is-absent:
    {<<: *broken, command: cmake -S . -B build -DTIDE_PART=source, symptom: Cannot find source file, names: table\.c}
  source-is-generated:
    {<<: *healthy, command: cmake -S . -B build -DTIDE_PART=source -DTIDE_GENERATE=ON}
  target-of-an-absent-package:
    <<: *broken
    command: cmake -S . -B build -DTIDE_PART=package -DTIDE_PACKAGE=Tidelog
    symptom: but the target was not found
    names: Tidelog::Tidelog
  target-of-a-present-package:
    {<<: *healthy, command: cmake -S . -B build -DTIDE_PART=package -DTIDE_PACKAGE=Threads}
  absent-library-is-linked:
    <<: *broken
    command: cmake -S . -B build -DTIDE_PART=library -DTIDE_NAME=tidelog
    symptom: set to NOTFOUND
    names: tidelog
  present-library-is-linked:
    {<<: *healthy, command: cmake -S . -B build -DTIDE_PART=library -DTIDE_NAME=m}
  signatures-are-mixed:
    {<<: *broken, command: cmake -S . -B build -DTIDE_PART=signatures, symptom: keyword signature, names: PRIVATE}
  signatures-agree:
    {<<: *healthy, command: cmake -S . -B build -DTIDE_PART=signatures -DTIDE_SCOPE=PUBLIC}
  name-is-taken:
    {<<: *broken, command: cmake -S . -B build -DTIDE_PART=twice -DTIDE_NAME=tide, symptom: another target, names: tide}
  name-is-free:
    {<<: *healthy, command: cmake -S . -B build -DTIDE_PART=twice -DTIDE_NAME=ebb}
  pattern-matches-nothing:
    {<<: *broken, command: cmake -S . -B build -DTIDE_PART=glob -DTIDE_PATTERN=src/*.c, symptom: No SOURCES, names: extra}
  pattern-matches:
    {<<: *healthy, command: cmake -S . -B build -DTIDE_PART=glob -DTIDE_PATTERN=*.c}
  llvm-lacks-the-component:
    <<: *broken
    command: cmake -S . -B build -DTIDE_PART=llvm -DTIDE_NAME=targetparser
    symptom: unknown component name
    names: targetparser
  llvm-has-the-component:
    {<<: *healthy, command: cmake -S . -B build -DTIDE_PART=llvm -DTIDE_NAME=x86}
  definition-has-no-value:
    {<<: *broken, command: cmake -S . -B build -DTIDE_FAST, symptom: Parse error in command line, names: TIDE_FAST}
  folder-was-never-configured:
    {<<: *broken, setup: mkdir build, command: cmake --build build, symptom: could not load cache, names: never configured}
  off-is-taken-for-on:
    command: cmake -S . -B build -DTIDE_PART=switch -DTIDE_TRACE=off
    expect: warn
    symptom: tracing is on
    names: TIDE_TRACE
  off-is-spelt-as-the-project-does:
    {<<: *healthy, command: cmake -S . -B build -DTIDE_PART=switch -DTIDE_TRACE=OFF}
