about: Something on or around the compile command stops it, or is missing from the link.
needs: [debian, cmake-4]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    project(p C)
    add_executable(app m.c)
  m.cpp: |
    int main() { return 0; }
cases:
  usr-include-as-an-option:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(p CXX)
        add_executable(app m.cpp)
        target_compile_options(app PRIVATE -isystem /usr/include)
      m.cpp: |
        #include <cstdlib>
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: 'stdlib.h: No such'
    names: /usr/include
  usr-include-as-a-folder:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(p CXX)
        add_executable(app m.cpp)
        target_include_directories(app SYSTEM PRIVATE /usr/include)
      m.cpp: |
        #include <cstdlib>
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  macro-given-twice:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(p CXX)
        add_executable(app m.cpp)
        target_compile_options(app PRIVATE -Werror -DLEVEL=2)
        target_compile_definitions(app PRIVATE LEVEL=1)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: redefined
    names: LEVEL
  macros-that-agree:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(p CXX)
        add_executable(app m.cpp)
        target_compile_options(app PRIVATE -Werror -DA=1 -UB -DB=2 -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2 -O2 "-DF(x)=x")
        target_compile_definitions(app PRIVATE A B=1)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  front-end-option-for-gcc:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(p CXX)
        add_executable(app m.cpp)
        target_compile_options(app PRIVATE "SHELL:-Xclang -fno-pch-timestamp")
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: Xclang
    names: Xclang
  front-end-option-for-clang:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(p CXX)
        add_executable(app m.cpp)
        target_compile_options(app PRIVATE -Xclang -fno-pch-timestamp -mllvm -inline-threshold=100 -Werror)
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-14
    then: cmake --build build
    expect: pass
  precompiled-header-absent:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(p CXX)
        add_executable(app m.cpp)
        target_precompile_headers(app PRIVATE <format>)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: format
    names: format
  precompiled-header-defines:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(p CXX)
        add_executable(app m.cpp)
        target_precompile_headers(app PRIVATE <vector> pch.h [["q.h"]])
        target_include_directories(app PRIVATE inc)
      m.cpp: |
        #ifndef FROM_PCH
        #error no
        #endif
        int main() { return 0; }
      pch.h: |
        #define FROM_PCH
      inc/q.h: ''
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  scanner-absent:
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.28)
        project(p CXX)
        set(CMAKE_CXX_STANDARD 20)
        add_executable(app m.cpp)

    command: $LAB/cmake-4/bin/cmake -S . -B build -G Ninja -DCMAKE_CXX_COMPILER=clang++-19
    then: cmake --build build
    expect: block
    symptom: SCAN_DEPS
    names: scan
  scanning-off:
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.28)
        project(p CXX)
        set(CMAKE_CXX_STANDARD 20)
        set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
        add_executable(app m.cpp)

    command: $LAB/cmake-4/bin/cmake -S . -B build -G Ninja -DCMAKE_CXX_COMPILER=clang++-19
    then: cmake --build build
    expect: pass
  cxx-driver-for-c:
    files:
      m.c: |
        int main() { return 0; }
    env: {CC: g++}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: C\+\+ compiler
    names: g\+\+
  c-driver-for-c:
    files:
      m.c: |
        int main() { return 0; }
    env: {CC: gcc}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  libcxx-not-linked:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(p CXX)
        add_executable(app m.cpp)
        target_compile_options(app PRIVATE -stdlib=libc++)
      m.cpp: |
        #include <iostream>
        int main() { std::cout << 1; }
    env: {CXX: clang++-14}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined
    names: libc\+\+
  libcxx-linked:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(p CXX)
        add_executable(app m.cpp)
        target_compile_options(app PRIVATE -stdlib=libc++)
      m.cpp: |
        #include <iostream>
        int main() { std::cout << 1; }
    env: {CXX: clang++-14}
    command: cmake -S . -B build -DCMAKE_EXE_LINKER_FLAGS=-stdlib=libc++
    then: cmake --build build
    expect: pass
  undefined-sanitizer-not-linked:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(p CXX)
        add_executable(app m.cpp)
        target_compile_options(app PRIVATE -fsanitize=undefined)
      m.cpp: |
        #include <cstdio>
        int main(int n, char** v) { std::printf("%d", n + 1); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: ubsan
    names: sanitize
  undefined-sanitizer-traps:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(p CXX)
        add_executable(app m.cpp)
        target_compile_options(app PRIVATE -fsanitize=undefined -fsanitize-undefined-trap-on-error)
      m.cpp: |
        #include <cstdio>
        int main(int n, char** v) { std::printf("%d", n + 1); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  openmp-call-not-linked:
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.20)
        project(p CXX)
        add_executable(app m.cpp)

      m.cpp: |
        #include <omp.h>
        int main() { return omp_get_thread_num(); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: omp_get
    names: openmp
  own-openmp-stub:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(p CXX)
        add_executable(app m.cpp s.cpp)
      m.cpp: |
        #include <omp.h>
        int main() { return omp_get_thread_num(); }
      s.cpp: |
        extern "C" int omp_get_thread_num() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  openmp-call-collected:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(p CXX)
        add_executable(app m.cpp)
        target_compile_options(app PRIVATE -ffunction-sections)
        target_link_options(app PRIVATE -Wl,--gc-sections)
      m.cpp: |
        #include <omp.h>
        int unused() { return omp_get_thread_num(); }
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
