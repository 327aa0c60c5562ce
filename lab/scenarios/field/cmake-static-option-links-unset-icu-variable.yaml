about: The STATIC branch links ICU_STATIC_LIBRARIES, a variable that pkg-config would set but FindICU does not, so ICU drops off the
  link line. https://github.com/OpenRCT2/OpenRCT2/issues/9592
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(parksim CXX)
    option(STATIC "Prefer static libraries" OFF)
    add_subdirectory(core)
    add_executable(parksim-cli cli/main.cpp)
    target_link_libraries(parksim-cli parkcore)
  core/CMakeLists.txt: |
    find_package(ICU 59.0 REQUIRED COMPONENTS uc)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(ZLIB REQUIRED zlib)
    add_library(parkcore text.cpp)
    target_include_directories(parkcore SYSTEM PRIVATE ${ICU_INCLUDE_DIRS})
    if(STATIC)
      target_link_libraries(parkcore ${ZLIB_STATIC_LIBRARIES} ${ICU_STATIC_LIBRARIES})
    else()
      target_link_libraries(parkcore ${ZLIB_LIBRARIES} ${ICU_LIBRARIES})
    endif()
  core/text.cpp: |
    #include <unicode/unistr.h>
    #include <zlib.h>
    int width(const char* s) { return icu::UnicodeString::fromUTF8(s).length() + crc32(0, nullptr, 0); }
  cli/main.cpp: |
    int width(const char*);
    int main() { return width(""); }
cases:
  empty-variable:
    command: cmake -S . -B build -DSTATIC=ON
    then: cmake --build build && build/parksim-cli
    expect: block
    symptom: undefined reference to .icu_
    names: ICU
  findicu-variable:
    files:
      core/CMakeLists.txt: |
        find_package(ICU 59.0 REQUIRED COMPONENTS uc)
        find_package(PkgConfig REQUIRED)
        pkg_check_modules(ZLIB REQUIRED zlib)
        add_library(parkcore text.cpp)
        target_include_directories(parkcore SYSTEM PRIVATE ${ICU_INCLUDE_DIRS})
        if(STATIC)
          target_link_libraries(parkcore ${ZLIB_STATIC_LIBRARIES} ${ICU_LIBRARIES})
        else()
          target_link_libraries(parkcore ${ZLIB_LIBRARIES} ${ICU_LIBRARIES})
        endif()
    command: cmake -S . -B build -DSTATIC=ON
    then: cmake --build build && build/parksim-cli
    expect: pass
  icu-from-pkg-config:
    files:
      core/CMakeLists.txt: |
        find_package(PkgConfig REQUIRED)
        pkg_check_modules(ICU REQUIRED icu-uc)
        pkg_check_modules(ZLIB REQUIRED zlib)
        add_library(parkcore text.cpp)
        target_include_directories(parkcore SYSTEM PRIVATE ${ICU_INCLUDE_DIRS})
        if(STATIC)
          target_link_libraries(parkcore ${ZLIB_STATIC_LIBRARIES} ${ICU_STATIC_LIBRARIES})
        else()
          target_link_libraries(parkcore ${ZLIB_LIBRARIES} ${ICU_LIBRARIES})
        endif()
    command: cmake -S . -B build -DSTATIC=ON
    then: cmake --build build && build/parksim-cli
    expect: pass
