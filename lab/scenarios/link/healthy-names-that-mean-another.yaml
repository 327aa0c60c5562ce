about: A call shares its name with a function that would fail the link, and means another.
needs:
- debian
cases:
  member-of-a-standard-object:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p CXX)
        set(CMAKE_CXX_VISIBILITY_PRESET hidden)
        add_library(lib SHARED lib.cc)
        add_executable(app main.cc)
        target_link_libraries(app lib)
      lib.h: |
        struct Cache { int flush(); int lock(); };
        __attribute__((visibility("default"))) int go();
      lib.cc: |
        #include "lib.h"
        int Cache::flush() { return 0; }
        int Cache::lock() { return 0; }
        int go() { return 0; }
      main.cc: |
        #include <iostream>
        #include <mutex>
        #include "lib.h"
        int main() { std::mutex m; m.lock(); std::cout.flush(); return go(); }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  local-lambda:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p CXX)
        add_executable(app main.cc)
        target_link_libraries(app ${CMAKE_SOURCE_DIR}/v/libv.so)
      v.h: |
        #include <string>
        extern "C" int v_version();
        namespace v { int parse(const std::string&); }
      v.in.cc: |
        #include "v.h"
        int v_version() { return 0; }
        int v::parse(const std::string&) { return 0; }
      main.cc: |
        #include "v.h"
        int main() { auto parse = [](const std::string& s) { return (int)s.size(); }; return parse("") + v_version(); }
    setup: mkdir v; g++ -D_GLIBCXX_USE_CXX11_ABI=0 -shared -fPIC v.in.cc -o v/libv.so
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
    may_warn: true
  twice-header-guard-predefined:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_executable(app a.c main.c)
      g.h: |
        #ifndef G_H
        #define G_H
        int level;
        #endif
      a.c: |
        #define G_H
        #include "g.h"
      main.c: |
        #include "g.h"
        int main(void) { return level; }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  static-function-of-same-name-in-archive:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_library(util STATIC used.c extra.c)
        add_executable(app main.c)
        target_link_libraries(app util)
      main.c: |
        #include <stdlib.h>
        int used(void);
        int main(int n, char** v) { return used() + atoi("0"); }
      used.c: |
        int used(void) { return 0; }
      extra.c: |
        #include <zlib.h>
        static int used(void) { return 1; }
        int sum(void) { return crc32(0, 0, 0) + used(); }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  member-of-same-name-in-archive:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p CXX)
        add_library(util STATIC a.cc b.cc)
        add_executable(app main.cc)
        target_link_libraries(app util)
      lib.h: |
        struct Plain { int run(); };
        struct Packed { int run(); };
      main.cc: |
        #include "lib.h"
        int main() { return Plain().run(); }
      a.cc: |
        #include "lib.h"
        int Plain::run() { return 0; }
      b.cc: |
        #include "lib.h"
        #include <zlib.h>
        int Packed::run() { return crc32(0, 0, 0); }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  hidden-same-name-as-std:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p CXX)
        set(CMAKE_CXX_VISIBILITY_PRESET hidden)
        add_library(lib SHARED lib.cc)
        add_executable(app main.cc)
        target_link_libraries(app lib)
      lib.h: |
        __attribute__((visibility("default"))) int f();
      lib.cc: |
        #include "lib.h"
        namespace detail { int sort(int x) { return x; } }
        int f() { return detail::sort(0); }
      main.cc: |
        #include <algorithm>
        #include "lib.h"
        int main() { int v[2] = {2, 1}; std::sort(v, v + 2); return f(); }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  hidden-same-name-as-libc:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p CXX)
        set(CMAKE_CXX_VISIBILITY_PRESET hidden)
        add_library(lib SHARED lib.cc)
        add_executable(app main.cc)
        target_link_libraries(app lib)
      lib.h: |
        __attribute__((visibility("default"))) int f();
      lib.cc: |
        #include "lib.h"
        struct File { int close(); };
        int File::close() { return 0; }
        int f() { return File().close(); }
      main.cc: |
        #include <unistd.h>
        #include "lib.h"
        int main() { close(9); return f(); }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  hidden-function-pointer-member:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        set(CMAKE_C_VISIBILITY_PRESET hidden)
        add_library(lib SHARED lib.c)
        add_executable(app main.c)
        target_link_libraries(app lib)
      lib.h: |
        struct ops { int (*start)(void); };
        __attribute__((visibility("default"))) struct ops* get_ops(void);
      lib.c: |
        #include "lib.h"
        int start(void) { return 0; }
        struct ops* get_ops(void) { static struct ops o = {start}; return &o; }
      main.c: |
        #include "lib.h"
        int main(void) { return get_ops()->start(); }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  hidden-virtual:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p CXX)
        set(CMAKE_CXX_VISIBILITY_PRESET hidden)
        add_library(lib SHARED lib.cc)
        add_executable(app main.cc)
        target_link_libraries(app lib)
      lib.h: |
        struct Task { virtual int run() = 0; };
        __attribute__((visibility("default"))) Task* make();
      lib.cc: |
        #include "lib.h"
        struct Real : Task { int run() override; };
        int Real::run() { return 0; }
        Task* make() { return new Real; }
      main.cc: |
        #include "lib.h"
        int main() { return make()->run(); }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  archive-c-name-equals-member:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        add_executable(app main.cc)
        target_link_libraries(app ${CMAKE_SOURCE_DIR}/v/libv.a)
      v.in.c: |
        int v(void) { return 0; }
      z.in.c: |
        #include <zlib.h>
        int flush(void) { return crc32(0, 0, 0); }
      main.cc: |
        #include <iostream>
        extern "C" int v();
        int main() { std::cout.flush(); return v(); }
    setup: mkdir v; gcc -c v.in.c z.in.c; ar rcs v/libv.a z.in.o v.in.o
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  archive-member-overridden:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_executable(app main.c)
        target_link_libraries(app ${CMAKE_SOURCE_DIR}/v/libv.a)
      v.in.c: |
        int write_log(void);
        int v(void) { return write_log(); }
      log.in.c: |
        #include <zlib.h>
        int write_log(void) { return crc32(0, 0, 0); }
      main.c: |
        int v(void);
        int write_log(void) { return 0; }
        int main(void) { return v(); }
    setup: mkdir v; gcc -c v.in.c log.in.c; ar rcs v/libv.a v.in.o log.in.o
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  twice-renamed-by-flag:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_executable(app a.c main.c)
        set_source_files_properties(a.c PROPERTIES COMPILE_DEFINITIONS level=a_level)
      a.c: |
        int level;
      main.c: |
        int level;
        int main(void) { return level; }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  twice-old-style-parameters:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_executable(app a.c main.c)
      a.c: |
        int f(level, n)
        int n;
        int level;
        { return level; }
      main.c: |
        int g(level, n)
        int n;
        int level;
        { return level; }
        int main(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  twice-macro-struct:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_executable(app a.c main.c)
      m.h: |
        #define BEGIN(x) struct x {
        #define END };
      a.c: |
        #include "m.h"
        BEGIN(a)
        int first;
        int level;
        END
      main.c: |
        #include "m.h"
        BEGIN(b)
        int first;
        int level;
        END
        int main(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  string-abi-size-type:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p CXX)
        add_library(lib STATIC lib.cc)
        add_executable(app main.cc)
        target_compile_definitions(app PRIVATE _GLIBCXX_USE_CXX11_ABI=0)
        target_link_libraries(app lib)
      lib.h: |
        #include <string>
        std::string::size_type width(const char* s, std::size_t most = std::string::npos);
      lib.cc: |
        #include "lib.h"
        std::string::size_type width(const char* s, std::size_t) { return std::string(s).size(); }
      main.cc: |
        #include "lib.h"
        int main() { return width(""); }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  debug-containers-at-a-c-name:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p CXX)
        add_library(lib STATIC lib.cc)
        add_executable(app main.cc)
        target_compile_definitions(app PRIVATE _GLIBCXX_DEBUG)
        target_link_libraries(app lib)
      lib.h: |
        #include <vector>
        extern "C" int is_null(const std::vector<int>* v);
      lib.cc: |
        #include "lib.h"
        int is_null(const std::vector<int>* v) { return v == nullptr; }
      main.cc: |
        #include "lib.h"
        int main() { return !is_null(nullptr); }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
