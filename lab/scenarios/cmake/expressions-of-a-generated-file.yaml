about: The expressions in the text of file(GENERATE) are evaluated at the generate step, and one of them names a target that is not there.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.19)
    project(p CXX)
    add_executable(app main.cpp)
    file(GENERATE OUTPUT run.sh CONTENT "echo ${TEXT}\n" CONDITION $<NOT:$<BOOL:${SKIP}>>)
    add_library(later SHARED main.cpp)
  main.cpp: |
    int main() { return 0; }
cases:
  file-base-name:
    command: >-
      cmake -S . -B build '-DTEXT=$<TARGET_FILE_BASE_NAME:tool>'
    then: cmake --build build
    expect: block
    symptom: (?i)target.*"tool"
    names: tool
  soname-file-name:
    command: >-
      cmake -S . -B build '-DTEXT=$<TARGET_SONAME_FILE_NAME:tool>'
    then: cmake --build build
    expect: block
    symptom: (?i)target.*"tool"
    names: tool
  linker-file-dir:
    command: >-
      cmake -S . -B build '-DTEXT=$<TARGET_LINKER_FILE_DIR:tool>'
    then: cmake --build build
    expect: block
    symptom: (?i)target.*"tool"
    names: tool
  runtime-dlls:
    command: >-
      cmake -S . -B build '-DTEXT=$<TARGET_RUNTIME_DLLS:tool>'
    then: cmake --build build
    expect: block
    symptom: (?i)target.*"tool"
    names: tool
  genex-eval:
    command: >-
      cmake -S . -B build '-DTEXT=$<TARGET_GENEX_EVAL:tool,x>'
    then: cmake --build build
    expect: block
    symptom: (?i)target.*"tool"
    names: tool
  inside-a-join:
    command: >-
      cmake -S . -B build '-DTEXT=$<JOIN:$<TARGET_PROPERTY:tool,SOURCES>,+>'
    then: cmake --build build
    expect: block
    symptom: (?i)target.*"tool"
    names: tool
  in-this-configuration:
    command: >-
      cmake -S . -B build '-DTEXT=$<$<CONFIG:Debug>:$<TARGET_FILE:tool>>' -DCMAKE_BUILD_TYPE=Debug
    then: cmake --build build
    expect: block
    symptom: (?i)target.*"tool"
    names: tool
  in-another-configuration:
    command: >-
      cmake -S . -B build '-DTEXT=$<$<CONFIG:Debug>:$<TARGET_FILE:tool>>' -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
  name-corrected:
    command: >-
      cmake -S . -B build '-DTEXT=$<TARGET_FILE_BASE_NAME:app>'
    then: cmake --build build
    expect: pass
  made-later:
    command: >-
      cmake -S . -B build '-DTEXT=$<TARGET_SONAME_FILE_NAME:later>'
    then: cmake --build build
    expect: pass
  not-generated:
    command: >-
      cmake -S . -B build '-DTEXT=$<TARGET_FILE:tool>' -DSKIP=ON
    then: cmake --build build
    expect: pass
  only-if-it-exists:
    command: >-
      cmake -S . -B build '-DTEXT=$<TARGET_NAME_IF_EXISTS:tool>'
    then: cmake --build build
    expect: pass
