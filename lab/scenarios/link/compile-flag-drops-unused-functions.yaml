about: A flag that only the compiler gets makes gcc drop an unused global function.
needs: [debian]
cases:
  lto:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c)
        target_compile_options(app PRIVATE -flto)
      main.c: |
        #include <zlib.h>
        const char *codec_version(void) { return zlibVersion(); }
        int main(void) { return 0; }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build && build/app
    expect: pass
  whole-program:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c)
        target_compile_options(app PRIVATE -fwhole-program)
      main.c: |
        #include <zlib.h>
        const char *codec_version(void) { return zlibVersion(); }
        int main(void) { return 0; }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build && build/app
    expect: pass
  whole-program-openmp:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c)
        target_compile_options(app PRIVATE -fopenmp)
      main.c: |
        void fill(int *a, int n) {
        #pragma omp parallel for
          for (int i = 0; i < n; i++) a[i] = i;
        }
        int main(void) { return 0; }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS=-fwhole-program
    then: cmake --build build && build/app
    expect: pass
    may_warn: true
