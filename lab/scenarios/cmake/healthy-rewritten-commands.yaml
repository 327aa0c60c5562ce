about: The compile or link command is not the usual one, because the project changed CMake's own variables or uses a rare
  spelling.
needs:
- debian
- cuda-12.4
cases:
  c-compiled-as-cxx:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app C CXX)
        add_executable(a a.c)
        target_compile_options(a PRIVATE -x c++)
        target_link_libraries(a stdc++)
      a.c: |
        #ifndef __cplusplus
        #error no
        #endif
        #include <vector>
        int main(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  own-compile-rule:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app C CXX)
        set(CMAKE_C_COMPILE_OBJECT "<CMAKE_C_COMPILER> -DOK <DEFINES> <INCLUDES> <FLAGS> -o <OBJECT> -c <SOURCE>")
        add_executable(a a.c)
      a.c: |
        #ifndef OK
        #error no
        #endif
        int main(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  own-link-rule:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app C CXX)
        set(CMAKE_C_LINK_EXECUTABLE "${CMAKE_C_LINK_EXECUTABLE} -L$ENV{HOME}/p/lib")
        add_executable(a a.c)
        target_link_libraries(a f)
      a.c: |
        int f(void);
        int main(void) { return f(); }
    setup: |
      mkdir -p ~/p/{lib,include} && cd ~ && echo 'int f(void) { return 0; }' > f.c && echo 'int f(void);' > p/include/f.h
      gcc -c f.c && ar rcs p/lib/libf.a f.o
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  compiler-set-after-project:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app C CXX)
        set(CMAKE_CXX_COMPILER clang++-14)
        add_executable(a a.cpp)
        target_compile_options(a PRIVATE -Wthread-safety)
      a.cpp: |
        #ifndef __clang__
        #error no
        #endif
        int main(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  rules-override:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app C CXX)
        add_executable(a a.c)
      o.cmake: |
        set(CMAKE_C_FLAGS_INIT -DOK)
      a.c: |
        #ifndef OK
        #error no
        #endif
        int main(void) { return 0; }
    command: cmake -S . -B build -DCMAKE_USER_MAKE_RULES_OVERRIDE=$PWD/o.cmake
    then: cmake --build build
    expect: pass
  own-standard-and-pic-options:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app C CXX)
        set(CMAKE_INCLUDE_SYSTEM_FLAG_C "-I")
        set(CMAKE_C_COMPILE_OPTIONS_PIC -DOK -fPIC)
        set(CMAKE_C11_EXTENSION_COMPILE_OPTION -std=gnu17)
        set(CMAKE_CXX14_EXTENSION_COMPILE_OPTION -std=gnu++17)
        set(CMAKE_CXX_STANDARD 14)
        add_library(a SHARED a.c b.cpp)
      a.c: |
        #ifndef OK
        #error no
        #endif
      b.cpp: |
        #include <optional>
        std::optional<int> x;
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  long-spellings:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app C CXX)
        add_executable(a a.c)
        set_property(DIRECTORY APPEND PROPERTY COMPILE_DEFINITIONS $<$<CONFIG:>:OK>)
        set_property(TARGET a APPEND_STRING PROPERTY COMPILE_FLAGS " -D OK2")
        target_compile_options(a PRIVATE --define-macro=OK3 --include-directory=${CMAKE_SOURCE_DIR}/x)
      a.c: |
        #if !defined OK || !defined OK2 || !defined OK3
        #error no
        #endif
        #include <x.h>
        int main(void) { return 0; }
      x/x.h: ''
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  include-current-in-interface:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app C CXX)
        add_subdirectory(l)
        add_executable(a a.c)
        target_link_libraries(a l)
      l/CMakeLists.txt: |
        set(CMAKE_INCLUDE_CURRENT_DIR_IN_INTERFACE ON)
        add_library(l STATIC f.c)
      l/f.c: |
        int f;
      l/x.h: ''
      a.c: |
        #include <x.h>
        int main(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  cuda-comma-lists:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app CUDA)
        add_library(k STATIC k.cu)
        target_compile_options(k PRIVATE -I${CMAKE_SOURCE_DIR}/x,${CMAKE_SOURCE_DIR}/y -DA=1,B=2)
      k.cu: |
        #include <y.h>
        #ifndef B
        #error no
        #endif
        __global__ void k() {}
      y/y.h: ''
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=OFF
    then: cmake --build build
    expect: pass
  binary-blob-linked:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app C CXX)
        add_executable(a a.c)
        target_link_libraries(a -Wl,--format=binary ${CMAKE_SOURCE_DIR}/data.txt -Wl,--format=default)
      a.c: |
        int main(void) { return 0; }
      data.txt: |
        hello there
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  no-pie-by-property:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app C CXX)
        include(CheckPIESupported)
        check_pie_supported()
        add_executable(a a.c)
        set_property(TARGET a PROPERTY POSITION_INDEPENDENT_CODE OFF)
        target_link_libraries(a $ENV{HOME}/p/lib/libf.a)
      a.c: |
        int f(void);
        int main(void) { return f(); }
    setup: |
      mkdir -p ~/p/{lib,include} && cd ~ && echo 'int f(void) { return 0; }' > f.c && echo 'int f(void);' > p/include/f.h
      echo "static int x; int* f(void) { return &x; }" > f.c; gcc -fno-pic -c f.c; ar rcs p/lib/libf.a f.o
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  string-abi-set-in-the-source:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app C CXX)
        add_definitions(-D_GLIBCXX_USE_CXX11_ABI=0)
        add_executable(a a.cpp)
        target_link_libraries(a $ENV{HOME}/p/lib/libf.a)
      a.cpp: |
        #undef _GLIBCXX_USE_CXX11_ABI
        #define _GLIBCXX_USE_CXX11_ABI 1
        #include <string>
        int f(std::string);
        int main() { return f(""); }
    setup: |
      mkdir -p ~/p/{lib,include} && cd ~ && echo 'int f(void) { return 0; }' > f.c && echo 'int f(void);' > p/include/f.h
      printf "#include <string>\nint f(std::string) { return 0; }" > f.cc; g++ -c f.cc; ar rcs p/lib/libf.a f.o
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  failing-step-is-tolerated:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app C CXX)
        add_custom_target(t ALL COMMAND clang-16 -emit-llvm -c ${CMAKE_SOURCE_DIR}/a.c -o a.bc COMMAND llvm-dis-14 a.bc || true)
      a.c: |
        int main(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  flags-set-before-project:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        set(CMAKE_BUILD_TYPE Release)
        set(CMAKE_C_FLAGS -DOK)
        project(app C)
        add_executable(a a.c)
      a.c: |
        #if !defined(OK) || !defined(NDEBUG)
        #error no
        #endif
        int main(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
