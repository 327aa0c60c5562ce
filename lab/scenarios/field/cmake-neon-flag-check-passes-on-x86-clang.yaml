about: Clang on x86 only warns about -mfpu=neon, so the flag check succeeds and the NEON source is compiled for x86. https://github.com/tesseract-ocr/tesseract/issues/3482
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(ocr LANGUAGES CXX)
    include(CheckCXXCompilerFlag)
    check_cxx_compiler_flag("-mfpu=neon" HAVE_NEON)
    set(sources src/main.cpp)
    if(HAVE_NEON)
      list(APPEND sources src/arch/dot_neon.cpp)
      set_source_files_properties(src/arch/dot_neon.cpp PROPERTIES COMPILE_FLAGS "-mfpu=neon")
      add_compile_definitions(HAVE_NEON)
    endif()
    add_executable(ocr ${sources})
  src/main.cpp: |
    int main() { return 0; }
  src/arch/dot_neon.cpp: |
    #include <arm_neon.h>
    int32x4_t twice(int32x4_t a) { return vaddq_s32(a, a); }
cases:
  clang:
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-14
    then: cmake --build build -j1
    expect: block
    symptom: arm_neon.h.*error
    names: neon
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(ocr LANGUAGES CXX)
        include(CheckCXXCompilerFlag)
        if(CMAKE_SYSTEM_PROCESSOR MATCHES "^arm")
          check_cxx_compiler_flag("-mfpu=neon" HAVE_NEON)
        endif()
        set(sources src/main.cpp)
        if(HAVE_NEON)
          list(APPEND sources src/arch/dot_neon.cpp)
          set_source_files_properties(src/arch/dot_neon.cpp PROPERTIES COMPILE_FLAGS "-mfpu=neon")
          add_compile_definitions(HAVE_NEON)
        endif()
        add_executable(ocr ${sources})
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-14
    then: cmake --build build -j1
    expect: pass
  gcc:
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=g++
    then: cmake --build build -j1
    expect: pass
