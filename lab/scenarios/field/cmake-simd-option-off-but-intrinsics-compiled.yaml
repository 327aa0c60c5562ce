about: Turning the SIMD option off removes the AVX2 flag, but a source that uses AVX2 intrinsics unconditionally stays in
  the target. https://github.com/hank-ai/darknet/issues/115
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(net C)
    include(cmake/Revision.cmake)
    option(ENABLE_SIMD "Use AVX2" ON)
    if(ENABLE_SIMD AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
      add_compile_options(-mavx -mavx2)
    endif()
    add_subdirectory(src)
  src/CMakeLists.txt: |
    add_library(net STATIC gemm.c)
    target_sources(net PRIVATE popcount_avx2.c)
  src/gemm.c: |
    int gemm(void) { return 0; }
  src/popcount_avx2.c: |
    #include <immintrin.h>

    void twice(__m256i* v) { *v = _mm256_add_epi8(*v, *v); }
  cmake/Revision.cmake: |
    find_package(Git QUIET)
    set(SOURCE_REVISION "tarball")
    if(GIT_FOUND)
      execute_process(COMMAND ${GIT_EXECUTABLE} rev-parse --short HEAD WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
        RESULT_VARIABLE _rc OUTPUT_VARIABLE _rev ERROR_QUIET OUTPUT_STRIP_TRAILING_WHITESPACE)
      if(_rc EQUAL 0)
        set(SOURCE_REVISION "${_rev}")
      endif()
    endif()
    file(WRITE ${PROJECT_BINARY_DIR}/revision.h "#define REVISION \"${SOURCE_REVISION}\"\n")
cases:
  flag-gone-source-stays:
    command: cmake -S . -B build -DENABLE_SIMD=OFF
    then: cmake --build build
    expect: block
    symptom: target specific option mismatch
    names: avx
  source-follows-the-option:
    files:
      src/CMakeLists.txt: |
        add_library(net STATIC gemm.c)
        target_sources(net PRIVATE $<$<BOOL:${ENABLE_SIMD}>:popcount_avx2.c>)
    command: cmake -S . -B build -DENABLE_SIMD=OFF
    then: cmake --build build
    expect: pass
  flag-on-that-file:
    files:
      src/CMakeLists.txt: |
        add_library(net STATIC gemm.c)
        target_sources(net PRIVATE popcount_avx2.c)
        set_source_files_properties(popcount_avx2.c PROPERTIES COMPILE_OPTIONS -mavx2)
    command: cmake -S . -B build -DENABLE_SIMD=OFF
    then: cmake --build build
    expect: pass
  function-has-target-attribute:
    files:
      src/popcount_avx2.c: |
        #include <immintrin.h>
        __attribute__((target("avx2")))
        void twice(__m256i* v) { *v = _mm256_add_epi8(*v, *v); }
    command: cmake -S . -B build -DENABLE_SIMD=OFF
    then: cmake --build build
    expect: pass
