about: A static build links a library that pkg-config finds, but only its shared form is installed. Here p11-kit stands in
  for udev. https://github.com/trabucayre/openFPGALoader/issues/576
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(flasher LANGUAGES CXX)
    option(BUILD_STATIC "Link everything statically" OFF)
    option(ENABLE_TOKENS "Look for hardware tokens" ON)
    if(BUILD_STATIC)
      set(CMAKE_EXE_LINKER_FLAGS "-static -static-libstdc++ ${CMAKE_EXE_LINKER_FLAGS}")
    endif()
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(ZLIB REQUIRED zlib)
    if(ENABLE_TOKENS)
      pkg_check_modules(P11 p11-kit-1)
      if(NOT P11_FOUND)
        message("No p11-kit, so no tokens")
        set(ENABLE_TOKENS OFF)
      endif()
    endif()
    add_executable(flasher src/main.cpp)
    target_link_libraries(flasher ${ZLIB_LIBRARIES})
    if(ENABLE_TOKENS)
      target_compile_definitions(flasher PRIVATE USE_TOKENS)
      target_include_directories(flasher PRIVATE ${P11_INCLUDE_DIRS})
      target_link_libraries(flasher ${P11_LIBRARIES})
    endif()
  src/main.cpp: |
    #include <zlib.h>
    #ifdef USE_TOKENS
    #include <p11-kit/p11-kit.h>
    #endif
    int main() {
    #ifdef USE_TOKENS
      p11_kit_be_quiet();
    #endif
      return !zlibVersion();
    }
cases:
  static:
    command: cmake -S . -B build -DBUILD_STATIC=ON
    then: cmake --build build && build/flasher
    expect: block
    symptom: cannot find -lp11-kit
    names: p11-kit
  fixed:
    command: cmake -S . -B build -DBUILD_STATIC=OFF
    then: cmake --build build && build/flasher
    expect: pass
  static-without-that-library:
    command: cmake -S . -B build -DBUILD_STATIC=ON -DENABLE_TOKENS=OFF
    then: cmake --build build && build/flasher
    expect: pass
