about: An SDK links its shared libraries with lld when built by Clang, and this Clang has no lld. The report was on MinGW.
  https://github.com/alexa/avs-device-sdk/issues/2054
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(voicesdk CXX)
    include(cmake/BuildOptions.cmake)
    add_subdirectory(core/Crypto)
  cmake/BuildOptions.cmake: |
    if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
      string(APPEND CMAKE_SHARED_LINKER_FLAGS " -fuse-ld=lld")
    endif()
  core/Crypto/CMakeLists.txt: |
    add_library(CryptoInterfaces SHARED digest.cpp)
  core/Crypto/digest.cpp: |
    int digest_size() { return 32; }
cases:
  clang-without-lld:
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-19
    then: cmake --build build
    expect: block
    symptom: invalid linker name
    names: (?i)lld
  clang-with-lld:
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-14
    then: cmake --build build
    expect: pass
  gcc:
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=g++
    then: cmake --build build
    expect: pass
