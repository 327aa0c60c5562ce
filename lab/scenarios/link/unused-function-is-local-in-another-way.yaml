about: A function is local though its definition does not say static. Nothing calls it, so a Release build drops it.
needs: [debian]
cases:
  macro:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c)
      main.c: |
        #include <zlib.h>
        #define local static
        local const char *codec_version(void) { return zlibVersion(); }
        int main(void) { return 0; }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build && build/app
    expect: pass
  prototype:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c)
      main.c: |
        #include <zlib.h>
        static const char *codec_version(void);
        int main(void) { return 0; }
        const char *codec_version(void) { return zlibVersion(); }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build && build/app
    expect: pass
  unnamed-namespace:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(app main.cpp)
      main.cpp: |
        #include <zlib.h>
        namespace {
        struct Codec { const char *version(); };
        }
        const char *Codec::version() { return zlibVersion(); }
        int main() { return 0; }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build && build/app
    expect: pass
  destructor:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(app main.cpp)
      main.cpp: |
        #include <zlib.h>
        namespace {
        struct Archive { ~Archive(); gzFile file; };
        Archive::~Archive() { gzclose(file); }
        }
        int main() { return 0; }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build && build/app
    expect: pass
