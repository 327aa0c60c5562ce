about: A custom target in a subfolder has the name of the file that it generates there. Make accepts this; Ninja sees two rules for
  one path. https://github.com/lincity-ng/lincity-ng/issues/274
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(town C)
    add_executable(town main.c)
    add_subdirectory(data/locale share/town/locale)
  main.c: |
    int main(void) { return 0; }
  data/locale/header.txt: |
    msgid ""
    msgstr ""
  data/locale/CMakeLists.txt: |
    add_custom_command(OUTPUT strings.pot
      COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_SOURCE_DIR}/header.txt strings.pot
      DEPENDS header.txt)
    add_custom_target(strings.pot DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/strings.pot)
cases:
  ninja:
    command: cmake -S . -B build -G Ninja -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: block
    symptom: multiple rules generate
    names: strings\.pot
  target-renamed:
    files:
      data/locale/CMakeLists.txt: |
        add_custom_command(OUTPUT strings.pot
          COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_SOURCE_DIR}/header.txt strings.pot
          DEPENDS header.txt)
        add_custom_target(update-template DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/strings.pot)
    command: cmake -S . -B build -G Ninja -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
  make:
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
