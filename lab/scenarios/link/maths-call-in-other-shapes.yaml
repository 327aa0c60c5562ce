about: A C program calls the maths library without linking it, and the compiler keeps the call or does without.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(demo C)
    add_executable(app main.c)
cases:
  constant-exponent:
    files:
      main.c: |
        #include <math.h>
        #include <stdio.h>
        #include <stdlib.h>
        double cube(double x) { return pow(x, 3); }
        int main(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .pow
    names: pow
  cast-and-brackets:
    files:
      main.c: |
        #include <math.h>
        #include <stdio.h>
        #include <stdlib.h>
        int main(int n, char** v) { printf("%f", sqrt((double)(n + 1) / 2)); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .sqrt
    names: sqrt
  optimised-result-is-returned:
    files:
      main.c: |
        #include <math.h>
        #include <stdio.h>
        #include <stdlib.h>
        double height(double angle) { return 2 * sin(angle * M_PI / 180); }
        int main(void) { return 0; }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: block
    symptom: undefined reference to .sin
    names: sin
  optimised-result-is-printed:
    files:
      main.c: |
        #include <math.h>
        #include <stdio.h>
        #include <stdlib.h>
        int main(int n, char** v) { printf("%f", log(atof(v[1]))); }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: block
    symptom: undefined reference to .log
    names: log
  optimised-square:
    files:
      main.c: |
        #include <math.h>
        #include <stdio.h>
        #include <stdlib.h>
        double square(double x) { return pow(x, 2); }
        int main(void) { return 0; }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
  reciprocal:
    files:
      main.c: |
        #include <math.h>
        #include <stdio.h>
        #include <stdlib.h>
        double inverse(double x) { return pow(x, -1); }
        int main(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  optimised-parameter-is-overwritten:
    files:
      main.c: |
        #include <math.h>
        #include <stdio.h>
        #include <stdlib.h>
        double one(double x) { x = 0; return cos(x); }
        int main(void) { return 0; }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
  optimised-static-function:
    files:
      main.c: |
        #include <math.h>
        #include <stdio.h>
        #include <stdlib.h>
        static double root(double);
        double root(double x) { return sqrt(x); }
        int main(void) { return root(4) > 3; }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
  optimised-function-is-collected:
    files:
      main.c: |
        #include <math.h>
        #include <stdio.h>
        #include <stdlib.h>
        double height(double x) { return sin(x); }
        int main(void) { return 0; }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release "-DCMAKE_C_FLAGS=-ffunction-sections -Wl,--gc-sections"
    then: cmake --build build
    expect: pass
  constant-in-brackets:
    files:
      main.c: |
        #include <math.h>
        #include <stdio.h>
        #include <stdlib.h>
        #define SIDE 3
        int main(void) { printf("%f", sqrt((double)(SIDE + 1))); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  constant-cast-to-an-own-type:
    files:
      main.c: |
        #include <math.h>
        #include <stdio.h>
        typedef double real;
        int main(int count) { printf("%f %f", sqrt((real)2), log2((double)sizeof count)); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  static-through-a-macro:
    files:
      main.c: |
        #include <math.h>
        #include <stdio.h>
        #define LOCAL static
        LOCAL double root(double x) { return sqrt(x); }
        int main(void) { printf("%f", root(4)); }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
