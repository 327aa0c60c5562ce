about: A bundled image codec enables the NASM language on x86-64, and no such assembler is installed. After https://github.com/fhanau/Efficient-Compression-Tool/issues/85
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(squeeze C)
    add_subdirectory(third_party/codec EXCLUDE_FROM_ALL)
    add_executable(squeeze main.c)
    target_link_libraries(squeeze codec)
  main.c: |
    int transform(int);
    int main(void) { return transform(0); }
  third_party/codec/CMakeLists.txt: |
    option(WITH_SIMD "Assembly kernels" ON)
    add_library(codec STATIC dct.c)
    if(WITH_SIMD AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
      add_subdirectory(simd)
    endif()
  third_party/codec/dct.c: |
    int transform(int x) { return x * 8; }
  third_party/codec/simd/CMakeLists.txt: |
    enable_language(ASM_NASM)
    add_library(kernels OBJECT dct.asm)
    target_sources(codec PRIVATE $<TARGET_OBJECTS:kernels>)
  third_party/codec/simd/dct.asm: |
    section .text
    global transform_sse2
    transform_sse2: ret
cases:
  no-assembler:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: No CMAKE_ASM_NASM_COMPILER could be found
    names: nasm
  simd-off:
    command: cmake -S . -B build -DWITH_SIMD=OFF
    then: cmake --build build
    expect: pass
  assembler-probed-first:
    files:
      third_party/codec/simd/CMakeLists.txt: |
        include(CheckLanguage)
        check_language(ASM_NASM)
        if(NOT CMAKE_ASM_NASM_COMPILER)
          return()
        endif()
        enable_language(ASM_NASM)
        add_library(kernels OBJECT dct.asm)
        target_sources(codec PRIVATE $<TARGET_OBJECTS:kernels>)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
