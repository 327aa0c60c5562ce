about: A call of libc's or the standard library's function has the name of a method in an archive. The linker never takes that member.
needs: [debian]
cases:
  libc-close:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_library(util STATIC a.cpp zip.cpp)
        add_executable(app main.cpp)
        target_link_libraries(app util)
      a.cpp: |
        int a() { return 0; }
      zip.cpp: |
        #include <zlib.h>
        #include "zip.h"
        int Zip::close() { return gzclose(file); }
      zip.h: |
        #include <zlib.h>
        struct Zip { gzFile file; int close(); };
      main.cpp: |
        #include <unistd.h>
        int a();
        int main() { close(0); return a(); }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  stream-flush:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_library(util STATIC a.cpp zip.cpp)
        add_executable(app main.cpp)
        target_link_libraries(app util)
      a.cpp: |
        int a() { return 0; }
      zip.cpp: |
        #include <zlib.h>
        #include "zip.h"
        int Zip::flush() { return gzflush(file, 0); }
      zip.h: |
        #include <zlib.h>
        struct Zip { gzFile file; int flush(); };
      main.cpp: |
        #include <iostream>
        int a();
        void done(std::ostream *out) { out->flush(); }
        int main() { done(&std::cout); return a(); }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  libc-write-in-a-plugin:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_library(util STATIC a.cpp log.cpp)
        add_library(plug SHARED plug.cpp)
        target_link_libraries(plug util)
      a.cpp: |
        int a() { return 0; }
      log.cpp: |
        #include <iostream>
        #include "log.h"
        void Log::write(const char *p) { std::cerr << p; }
      log.h: |
        struct Log { void write(const char *); };
      plug.cpp: |
        #include <unistd.h>
        int a();
        int plug() { return write(1, "x", 1) + a(); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
