about: Only ICU::uc is linked, and ucol_open, which a macro turns into ucol_open_72, is in ICU::i18n.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo C)
    find_package(ICU REQUIRED COMPONENTS uc i18n)
    add_executable(app ucol.c)
    target_link_libraries(app ICU::uc)
  ucol.c: |
    #include <unicode/ucol.h>
    #include <stdio.h>

    int main(int argc, char **argv) {
      UErrorCode st = U_ZERO_ERROR;
      UCollator *c = ucol_open("de", &st);
      if (U_FAILURE(st)) return 1;
      ucol_close(c);
      return 0;
    }
cases:
  broken:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference|DSO missing
    names: i18n|ucol
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        find_package(ICU REQUIRED COMPONENTS uc i18n)
        add_executable(app ucol.c)
        target_link_libraries(app ICU::uc ICU::i18n)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
