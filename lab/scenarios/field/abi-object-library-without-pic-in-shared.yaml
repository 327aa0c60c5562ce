about: One object library feeds both the static and the shared library, and it is not compiled as position-independent code
  on this processor. https://github.com/weidai11/cryptopp/issues/271
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(cipher LANGUAGES CXX)
    option(BUILD_STATIC "Build the static library" ON)
    option(BUILD_SHARED "Build the shared library" ON)
    file(GLOB cipher_SOURCES *.cpp)
    add_library(cipher-object OBJECT ${cipher_SOURCES})
    if(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64")
      set_target_properties(cipher-object PROPERTIES POSITION_INDEPENDENT_CODE TRUE)
    endif()
    if(BUILD_STATIC)
      add_library(cipher-static STATIC $<TARGET_OBJECTS:cipher-object>)
    endif()
    if(BUILD_SHARED)
      add_library(cipher-shared SHARED $<TARGET_OBJECTS:cipher-object>)
    endif()
  cryptlib.cpp: |
    int g_rounds = 10;
    int Rounds() { return g_rounds; }
cases:
  both:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: recompile with -fPIC
    names: fPIC|POSITION_INDEPENDENT|position.independent
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(cipher LANGUAGES CXX)
        option(BUILD_STATIC "Build the static library" ON)
        option(BUILD_SHARED "Build the shared library" ON)
        file(GLOB cipher_SOURCES *.cpp)
        add_library(cipher-object OBJECT ${cipher_SOURCES})
        if(BUILD_SHARED)
          set_target_properties(cipher-object PROPERTIES POSITION_INDEPENDENT_CODE TRUE)
        endif()
        if(BUILD_STATIC)
          add_library(cipher-static STATIC $<TARGET_OBJECTS:cipher-object>)
        endif()
        if(BUILD_SHARED)
          add_library(cipher-shared SHARED $<TARGET_OBJECTS:cipher-object>)
        endif()
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  static-only:
    command: cmake -S . -B build -DBUILD_SHARED=OFF
    then: cmake --build build
    expect: pass
