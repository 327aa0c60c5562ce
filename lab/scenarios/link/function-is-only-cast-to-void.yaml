about: A static function is named only to quiet a warning, and a Release build drops it.
needs: [debian]
cases:
  cast:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c)
      main.c: |
        #include <zlib.h>
        static const char *version(void) { return zlibVersion(); }
        int main(void) { (void)version; return 0; }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build && build/app
    expect: pass
