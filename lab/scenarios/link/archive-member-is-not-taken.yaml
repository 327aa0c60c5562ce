about: An archive's member would fail the link, but the linker has no reason to take it.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo CXX)
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
    add_library(fft SHARED fft.cpp)
    set_target_properties(fft PROPERTIES CXX_VISIBILITY_PRESET hidden)
    add_library(dsp STATIC dsp.cpp)
    target_link_libraries(dsp PRIVATE fft)
    add_executable(app main.cpp)
    target_link_libraries(app PRIVATE dsp)
cases:
  earlier-library-has-the-function:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_library(fft SHARED fft.c)
        set_target_properties(fft PROPERTIES C_VISIBILITY_PRESET hidden)
        add_library(fallback STATIC fallback.c)
        target_link_libraries(fallback PRIVATE fft)
        add_executable(app main.c)
        target_link_libraries(app PRIVATE z fallback)
      fft.c: |
        int fft_release(void) { return 0; }
      fallback.c: |
        int fft_release(void);
        const char *zlibVersion(void) { return fft_release() ? "" : "1"; }
      main.c: |
        const char *zlibVersion(void);
        int main(void) { return !zlibVersion(); }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  namesake-of-the-c-library:
    files:
      fft.cpp: |
        int fft_release() { return 0; }
        __attribute__((visibility("default"))) int fft_open() { return 0; }
      dsp.cpp: |
        int fft_release();
        namespace dsp { int clock() { return fft_release(); } }
      main.cpp: |
        #include <time.h>
        int main(){return clock()<0;}
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  program-defines-it-by-a-macro:
    files:
      fft.cpp: |
        int fft_release() { return 0; }
        __attribute__((visibility("default"))) int fft_open() { return 0; }
      dsp.cpp: |
        int fft_release();
        int process() { return fft_release(); }
      main.cpp: |
        #define STUB(n) int n(){return 0;}
        STUB(process)
        int main(){return process();}
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  weak-reference:
    files:
      fft.cpp: |
        int fft_release() { return 0; }
        __attribute__((visibility("default"))) int fft_open() { return 0; }
      dsp.cpp: |
        int fft_release();
        int process(){return fft_release();}
      main.cpp: |
        int process() __attribute__((weak));
        int main(){return process?process():0;}
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  earlier-archive-has-the-function:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        link_directories(lib)
        add_executable(app main.c)
        target_link_libraries(app b a g d e)
      lib/a.c: |
        int b(void); int a(void){return b();}
      lib/b.c: |
        int b(void) { return 0; }
      lib/g.c: |
        int c(void) { return 0; }
      lib/d.c: |
        int d(void) { return 0; }
      lib/e.c: |
        int e(void) { return 0; }
      lib/a2.c: |
        int hook(void); int b(void){return hook();}
      main.c: |
        int a(void); int b(void);
        int main(void){return a()+b();}
    setup: |
      cd lib; for x in a b g d e; do gcc -ffunction-sections -c $x*.c; ar rcs lib$x.a $x*.o; done; rm *.c *.o
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
