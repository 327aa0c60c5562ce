about: The AVX2 branch of a quantised kernel also uses FMA intrinsics. The baseline variant is configured with FMA off while
  AVX2 is on (here through CFLAGS; the report shows only the error). https://github.com/ollama/ollama/issues/3656
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.14)
    project(quant C)
    option(Q_AVX "AVX" ON)
    option(Q_AVX2 "AVX2" ON)
    option(Q_FMA "FMA" ON)
    set(ARCH_FLAGS "")
    if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|i686|AMD64)$")
      if(Q_FMA)
        list(APPEND ARCH_FLAGS -mfma)
      endif()
      if(Q_AVX)
        list(APPEND ARCH_FLAGS -mavx)
      endif()
      if(Q_AVX2)
        list(APPEND ARCH_FLAGS -mavx2)
      endif()
    endif()
    add_compile_options("$<$<COMPILE_LANGUAGE:C>:${ARCH_FLAGS}>")
    add_library(quant STATIC dot.c)
  dot.c: |
    #include <immintrin.h>
    void accumulate(float* acc, const float* a, const float* b) {
    #if defined(__AVX2__)
      _mm256_storeu_ps(acc, _mm256_fmadd_ps(_mm256_loadu_ps(a), _mm256_loadu_ps(b), _mm256_loadu_ps(acc)));
    #else
      for (int i = 0; i < 8; ++i) acc[i] += a[i] * b[i];
    #endif
    }
cases:
  avx2-without-fma:
    env:
      CFLAGS: -O2 -mavx2
    command: cmake -S . -B build -DQ_AVX=off -DQ_AVX2=off -DQ_FMA=off
    then: cmake --build build
    expect: block
    symptom: target specific option mismatch
    names: (?i)fma
  fma-too:
    env:
      CFLAGS: -O2 -mavx2 -mfma
    command: cmake -S . -B build -DQ_AVX=off -DQ_AVX2=off -DQ_FMA=off
    then: cmake --build build
    expect: pass
  avx-only:
    env:
      CFLAGS: -O2 -mavx
    command: cmake -S . -B build -DQ_AVX=off -DQ_AVX2=off -DQ_FMA=off
    then: cmake --build build
    expect: pass
