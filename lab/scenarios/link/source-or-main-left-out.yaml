about: A program lacks the source that defines a function, has no main, or has two.
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    if(NOT LANGUAGES)
      set(LANGUAGES C CXX)
    endif()
    project(meter ${LANGUAGES})
    add_executable(meter ${SOURCES})
    target_include_directories(meter PRIVATE $ENV{HOME}/kit/include)
    target_link_libraries(meter PRIVATE ${LIBS})
  main.cpp: |
    #include "gauge.h"
    int main() {
      Gauge gauge;
      return gauge.level();
    }
  gauge.h: |
    struct Gauge { int level() const; };
  gauge.cpp: |
    #include "gauge.h"
    int Gauge::level() const { return 0; }
  scaled.cpp: |
    extern "C" int scale(int);
    int main() { return scale(0); }
  scale.c: |
    int scale(int x) { return 2 * x; }
  demo.c: |
    #include <stdio.h>
    int main(void) { return puts("demo") < 0; }
  cases.cpp: |
    #include <kit.h>
    CASE(sum) { kit_check(1 + 1 == 2); }
setup: |
  mkdir -p $HOME/kit/include $HOME/kit/lib && cd $HOME/kit
  printf '%s\n' 'void kit_check(bool);' '#define CASE(name) void case_##name()' \
    '#define KIT_MAIN int main() { return 0; }' '#ifdef KIT_WITH_MAIN' 'int main() { return 0; }' '#endif' > include/whole.h
  head -n 3 include/whole.h > include/kit.h
  echo 'void kit_check(bool) {}' | g++ -xc++ -c - -o kit.o && ar rcs lib/libkit.a kit.o
  echo 'int main() {}' | g++ -xc++ -c - -o main.o && ar rcs lib/libkit_main.a main.o
cases:
  source-of-a-class-left-out: &broken
    command: cmake -S . -B build -DSOURCES=main.cpp
    then: cmake --build build
    expect: block
    symptom: undefined reference
    names: gauge\.cpp
  source-listed: &healthy
    command: cmake -S . -B build "-DSOURCES=main.cpp;gauge.cpp"
    then: cmake --build build && build/meter
    expect: pass
  source-included:
    <<: *healthy
    command: cmake -S . -B build -DSOURCES=main.cpp
    files:
      gauge.h: |
        #pragma once
        struct Gauge { int level() const; };
        #include "gauge.cpp"
  member-of-another-class:
    <<: *healthy
    command: cmake -S . -B build -DSOURCES=main.cpp
    files:
      gauge.h: |
        struct Gauge { bool joinable() const; };
      gauge.cpp: |
        #include "gauge.h"
        bool Gauge::joinable() const { return false; }
      main.cpp: |
        #include <thread>
        #include "gauge.h"
        int main() {
          { Gauge each; (void)each; }
          std::thread each;
          return each.joinable();
        }
  c-source-in-a-cxx-project:
    <<: *broken
    command: cmake -S . -B build -DLANGUAGES=CXX "-DSOURCES=scaled.cpp;scale.c"
    names: enabled C\b
  c-enabled:
    <<: *healthy
    command: cmake -S . -B build "-DSOURCES=scaled.cpp;scale.c"
  test-kit-without-its-main:
    <<: *broken
    command: cmake -S . -B build -DSOURCES=cases.cpp -DLIBS=$HOME/kit/lib/libkit.a
    names: kit_main
  test-kit-with-its-main:
    <<: *healthy
    command: cmake -S . -B build -DSOURCES=cases.cpp "-DLIBS=$HOME/kit/lib/libkit_main.a;$HOME/kit/lib/libkit.a"
  main-from-a-macro:
    <<: *healthy
    command: cmake -S . -B build -DSOURCES=cases.cpp
    files:
      cases.cpp: |
        #include <kit.h>
        KIT_MAIN
  main-from-a-header:
    <<: *healthy
    command: cmake -S . -B build -DSOURCES=cases.cpp -DCMAKE_CXX_FLAGS=-DKIT_WITH_MAIN
    files:
      cases.cpp: |
        #include <whole.h>
  main-by-a-definition:
    <<: *healthy
    command: cmake -S . -B build -DSOURCES=cases.cpp -DCMAKE_CXX_FLAGS=-Dstart=main
    files:
      cases.cpp: |
        int start() { return 0; }
  main-from-the-linker:
    <<: *healthy
    command: cmake -S . -B build -DSOURCES=scale.c "-DLIBS=-Wl,--defsym=main=scale"
    then: cmake --build build
  two-mains:
    <<: *broken
    command: cmake -S . -B build "-DSOURCES=scaled.cpp;scale.c;demo.c"
    symptom: multiple definition of .main
    names: demo\.c
  second-main-behind-a-condition:
    <<: *healthy
    command: cmake -S . -B build "-DSOURCES=scaled.cpp;scale.c"
    files:
      scale.c: |
        int scale(int x) { return 2 * x; }
        #ifdef SELF_TEST
        int main(void) { return scale(0); }
        #endif
  second-main-is-weak:
    <<: *healthy
    command: cmake -S . -B build "-DSOURCES=scaled.cpp;scale.c"
    files:
      scale.h: |
        int main(void) __attribute__((weak));
      scale.c: |
        #include "scale.h"
        int scale(int x) { return 2 * x; }
        int main(void) { return 1; }
  second-main-in-a-namespace:
    <<: *healthy
    command: cmake -S . -B build "-DSOURCES=demo.c;cases.cpp"
    files:
      cases.cpp: |
        namespace tool { int unused; int main() { return 1; } }
  second-main-renamed:
    <<: *healthy
    command: cmake -S . -B build "-DSOURCES=scaled.cpp;scale.c;demo.c"
    setup: echo 'set_source_files_properties(demo.c PROPERTIES COMPILE_DEFINITIONS main=demo_main)' >> CMakeLists.txt
