about: The compiler works the result out itself, from a macro argument or under an optimize pragma, so libm is not needed.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo C)
    add_executable(app main.c)
cases:
  m-macro-param:
    files:
      main.c: |
        #include <math.h>
        #define DB(x) (20 * log10(x))
        int main(void) { double r = DB(100.0); return r < 1; }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  m-pragma-opt:
    files:
      main.c: |
        #include <math.h>
        #pragma GCC optimize("O2")
        int main(int c, char** v) { double x = 4; double r = sqrt(x); return r < 1; }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  failing-twin:
    files:
      main.c: |
        #include <math.h>
        int main(int c, char** v) { double x = c; double r = sqrt(x); return r < 1; }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: block
    symptom: undefined reference to .sqrt
    names: sqrt
