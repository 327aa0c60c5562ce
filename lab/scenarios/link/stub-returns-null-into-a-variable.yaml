about: With the feature off, a stub returns NULL. The optimiser drops the branch that tests the result.
needs: [debian]
cases:
  release:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c)
      main.c: |
        #include <zlib.h>
        #ifdef WITH_ZLIB
        static gzFile open_log(void) { return gzopen("log.gz", "wb"); }
        #else
        static gzFile open_log(void) { return NULL; }
        #endif
        int main(void) {
          gzFile log = open_log();
          if (log)
            gzclose(log);
          return 0;
        }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build && build/app
    expect: pass
