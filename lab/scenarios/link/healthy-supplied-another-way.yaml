about: What the link or the first run seems to lack comes by a route that the link line does not show.
needs:
- debian
cases:
  imported-implib-on-linux:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_executable(app main.c)
        add_library(z SHARED IMPORTED)
        set_target_properties(z PROPERTIES IMPORTED_IMPLIB /nope/z.lib IMPORTED_LOCATION /usr/lib/x86_64-linux-gnu/libz.so)
        target_link_libraries(app z)
      main.c: |
        int main(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  imported-libname:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_executable(app main.c)
        add_library(zz INTERFACE IMPORTED)
        set_target_properties(zz PROPERTIES IMPORTED_LIBNAME z)
        target_link_libraries(app zz)
      main.c: |
        #include <zlib.h>
        int main(void) { return !zlibVersion(); }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  interface-direct:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_executable(app main.c)
        add_library(i INTERFACE)
        set_property(TARGET i PROPERTY INTERFACE_LINK_LIBRARIES_DIRECT z)
        target_link_libraries(app i)
      main.c: |
        #include <zlib.h>
        int main(void) { return !zlibVersion(); }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  c-linker-language-with-cxx-objects:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        add_executable(app a.cc main.c)
        set_target_properties(app PROPERTIES LINKER_LANGUAGE C)
      a.cc: |
        int a;
      main.c: |
        #include <math.h>
        int main(int n, char** v) { double x = n; return cos(x) > 2; }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  cxx-archive-with-own-new:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        add_executable(app main.c)
        target_link_libraries(app ${CMAKE_SOURCE_DIR}/v/libv.a ${CMAKE_SOURCE_DIR}/v/libn.a)
      v.in.cc: |
        extern "C" int v() { return !new int; }
      n.in.cc: |
        #include <stdlib.h>
        void* operator new(size_t n) { return malloc(n); }
      main.c: |
        int v(void);
        int main(void) { return v(); }
    setup: mkdir v; g++ -fno-exceptions -c v.in.cc -o v/v.o; ar rcs v/libv.a v/v.o;  g++ -fno-exceptions -c n.in.cc -o v/n.o; ar rcs v/libn.a v/n.o
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  archive-needs-from-header-implementation:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_executable(app main.c)
        target_include_directories(app PRIVATE $ENV{HOME}/inc)
        target_link_libraries(app ${CMAKE_SOURCE_DIR}/v/libv.a)
      v.in.c: |
        int stb_load(void); int v(void) { return stb_load(); }
      main.c: |
        #define STB_IMPLEMENTATION
        #include <stb.h>
        int v(void);
        int main(void) { return v(); }
    setup: mkdir v ~/inc; gcc -c v.in.c; ar rcs v/libv.a v.in.o; printf '#ifdef STB_IMPLEMENTATION\n#define NAME(x) stb_##x\nint NAME(load)(void) { return 0; }\n#endif\n' > ~/inc/stb.h
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  stale-generated-source:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        configure_file(w.in w.c)
        add_library(other STATIC w2.c)
        add_executable(app main.c ${CMAKE_BINARY_DIR}/w.c)
      w.in: |
        int w(void) { return 0; }
      w2.c: |
        int w(void) { return 0; }
      main.c: |
        int w(void);
        int main(void) { return w(); }
    setup: mkdir build; echo 'int old(void) { return 0; }' > build/w.c
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  needed-by-imported-dependent:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_library(w SHARED IMPORTED)
        set_target_properties(w PROPERTIES IMPORTED_LOCATION ${CMAKE_SOURCE_DIR}/d/libw.so IMPORTED_SONAME libw.so)
        add_library(v SHARED IMPORTED)
        set_target_properties(v PROPERTIES IMPORTED_LOCATION ${CMAKE_SOURCE_DIR}/v/libv.so IMPORTED_LINK_DEPENDENT_LIBRARIES w)
        add_executable(app main.c)
        target_link_libraries(app v)
      v.in.c: |
        int w(void); int v(void) { return w(); }
      w.in.c: |
        int w(void) { return 0; }
      main.c: |
        int v(void);
        int main(void) { return v(); }
    setup: mkdir v d; gcc -shared -fPIC w.in.c -Wl,-soname,libw.so -o d/libw.so; gcc -shared -fPIC v.in.c -Ld -lw -Wl,-soname,libv.so -o v/libv.so
    command: cmake -S . -B build
    then: cmake --build build && LD_LIBRARY_PATH=d build/app
    expect: pass
  soname-made-at-install:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_executable(app main.c)
        target_link_libraries(app ${CMAKE_SOURCE_DIR}/v/libv.so)
        set_target_properties(app PROPERTIES INSTALL_RPATH $ORIGIN/../lib)
        install(TARGETS app)
        install(FILES v/libv.so DESTINATION lib RENAME libv.so.1)
      v.in.c: |
        int v(void) { return 0; }
      main.c: |
        int v(void);
        int main(void) { return v(); }
    setup: mkdir v; gcc -shared -fPIC v.in.c -Wl,-soname,libv.so.1 -o v/libv.so
    command: cmake -S . -B build
    then: cmake --build build && cmake --install build --prefix out && out/bin/app
    expect: pass
  abi-forced-header:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p CXX)
        add_executable(app main.cc)
        target_compile_options(app PRIVATE -include ${CMAKE_SOURCE_DIR}/abi.h)
        target_link_libraries(app ${CMAKE_SOURCE_DIR}/v/libv.so)
      v.h: |
        #include <string>
        int width(const std::string&);
      abi.h: |
        #define _GLIBCXX_USE_CXX11_ABI 0
      v.in.cc: |
        #include "v.h"
        int width(const std::string& s) { return s.size(); }
      main.cc: |
        #include "v.h"
        int main() { return width(""); }
    setup: mkdir v; g++ -D_GLIBCXX_USE_CXX11_ABI=0 -shared -fPIC v.in.cc -o v/libv.so
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  abi-generated-header:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p CXX)
        add_executable(app main.cc)
        configure_file(abi.h.in abi.h)
        target_include_directories(app PRIVATE ${CMAKE_BINARY_DIR})
        target_link_libraries(app ${CMAKE_SOURCE_DIR}/v/libv.so)
      v.h: |
        #include <string>
        int width(const std::string&);
      abi.h.in: |
        #define _GLIBCXX_USE_CXX11_ABI 0
      v.in.cc: |
        #include "v.h"
        int width(const std::string& s) { return s.size(); }
      main.cc: |
        #include "abi.h"
        #include "v.h"
        int main() { return width(""); }
    setup: mkdir v; g++ -D_GLIBCXX_USE_CXX11_ABI=0 -shared -fPIC v.in.cc -o v/libv.so
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  archive-without-index-under-lld:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_executable(app main.c)
        target_link_libraries(app ${CMAKE_SOURCE_DIR}/v/libv.a)
      v.in.c: |
        int v(void) { return 0; }
      main.c: |
        int v(void);
        int main(void) { return v(); }
    setup: mkdir v; gcc -c v.in.c; ar rcS v/libv.a v.in.o
    command: cmake -S . -B build -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=lld-14 -DCMAKE_C_COMPILER=clang-14
    then: cmake --build build && build/app
    expect: pass
  library-through-a-wrapper:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_executable(app main.c)
      main.c: |
        #include <zlib.h>
        int main(int n, char** v) { zlibVersion(); return 0; }
    setup: printf '#!/bin/sh\nexec gcc "$@" -lm -lz\n' > ~/mpicc; chmod +x ~/mpicc
    command: cmake -S . -B build -DCMAKE_C_COMPILER=$HOME/mpicc
    then: cmake --build build && build/app
    expect: pass
  omp-by-wrapper:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_executable(app main.c)
      main.c: |
        #include <omp.h>
        int main(void) { return omp_get_max_threads() < 1; }
    setup: printf '#!/bin/sh\nexec gcc "$@" -fopenmp\n' > ~/cc; chmod +x ~/cc
    command: cmake -S . -B build -DCMAKE_C_COMPILER=$HOME/cc
    then: cmake --build build && build/app
    expect: pass
  twice-fcommon-wrapper:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_executable(app a.c main.c)
      a.c: |
        int level;
      main.c: |
        int level;
        int main(void) { return level; }
    setup: printf '#!/bin/sh\nexec gcc -fcommon "$@"\n' > ~/cc; chmod +x ~/cc
    command: cmake -S . -B build -DCMAKE_C_COMPILER=$HOME/cc
    then: cmake --build build && build/app
    expect: pass
  archive-merged-after-build:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_library(other STATIC impl.c)
        add_library(core STATIC core.c)
        add_dependencies(core other)
        add_custom_command(TARGET core POST_BUILD COMMAND ar x $<TARGET_FILE:other> COMMAND ar rs $<TARGET_FILE:core> impl.c.o)
        add_executable(app main.c)
        target_link_libraries(app core)
      impl.c: |
        int helper(void) { return 0; }
      core.c: |
        int core(void) { return 0; }
      main.c: |
        int helper(void);
        int main(void) { return helper(); }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  hidden-macro-from-flag:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        set(CMAKE_C_VISIBILITY_PRESET hidden)
        add_library(lib SHARED lib.c)
        target_compile_definitions(lib PUBLIC "API=__attribute__ ((visibility (\"default\")))")
        add_executable(app main.c)
        target_link_libraries(app lib)
      lib.h: |
        API int f(void);
      lib.c: |
        #include "lib.h"
        int f(void) { return 0; }
      main.c: |
        #include "lib.h"
        int main(void) { return f(); }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  exported-by-a-namespace-macro:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p CXX)
        set(CMAKE_CXX_VISIBILITY_PRESET hidden)
        add_library(lib SHARED lib.cc)
        add_executable(app main.cc)
        target_link_libraries(app lib)
      lib.h: |
        #define API __attribute__((visibility("default")))
        #define BEGIN_NS namespace API lib {
        #define END_NS }
        BEGIN_NS
        int g();
        int f();
        END_NS
      lib.cc: |
        #include "lib.h"
        BEGIN_NS
        int g() { return 0; }
        int f() { return 0; }
        END_NS
      main.cc: |
        #include "lib.h"
        int main() { return lib::f(); }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  archive-needs-symbol-from-outside-macro:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p CXX)
        add_executable(app main.cc)
        target_include_directories(app PRIVATE $ENV{HOME}/inc)
        target_link_libraries(app ${CMAKE_SOURCE_DIR}/v/libv.a)
      v.in.cc: |
        int create_app();
        int v() { return create_app(); }
      main.cc: |
        #include <v.h>
        int main() { return v(); }
        IMPLEMENT_APP(0)
    setup: mkdir v ~/inc; g++ -c v.in.cc; ar rcs v/libv.a v.in.o; printf '#define IMPLEMENT_APP(x) int create_app() { return x; }\nint v();\n' > ~/inc/v.h
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  archive-needs-constructed-variable:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        add_executable(app main.cc)
        target_link_libraries(app ${CMAKE_SOURCE_DIR}/v/libv.a)
      v.in.c: |
        extern int limit;
        int v(void) { return limit; }
      main.cc: |
        extern "C" int v();
        int limit(0);
        int main() { return v(); }
    setup: mkdir v; gcc -c v.in.c; ar rcs v/libv.a v.in.o
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  string-abi-both-builds:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p CXX)
        add_library(old STATIC lib.cc)
        target_compile_definitions(old PRIVATE _GLIBCXX_USE_CXX11_ABI=0)
        add_library(new STATIC lib.cc)
        add_executable(app main.cc)
        target_link_libraries(app old new)
      lib.h: |
        #include <string>
        int width(const std::string& s);
      lib.cc: |
        #include "lib.h"
        int width(const std::string& s) { return s.size(); }
      main.cc: |
        #include "lib.h"
        int main() { return width(""); }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  string-abi-both-prebuilt:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p CXX)
        add_executable(app main.cc)
        target_link_libraries(app ${CMAKE_SOURCE_DIR}/v/libold.so ${CMAKE_SOURCE_DIR}/v/libnew.so)
      lib.h: |
        #include <string>
        int width(const std::string& s);
      lib.in.cc: |
        #include "lib.h"
        int width(const std::string& s) { return s.size(); }
      main.cc: |
        #include "lib.h"
        int main() { return width(""); }
    setup: mkdir v; g++ -shared -fPIC lib.in.cc -o v/libnew.so;  g++ -D_GLIBCXX_USE_CXX11_ABI=0 -shared -fPIC lib.in.cc -o v/libold.so
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  soname-in-runtime-folder:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_executable(app main.c)
        target_link_libraries(app ${CMAKE_SOURCE_DIR}/v/libv.so)
        enable_testing()
        add_test(NAME t COMMAND app)
        set_tests_properties(t PROPERTIES ENVIRONMENT LD_LIBRARY_PATH=${CMAKE_SOURCE_DIR}/rt)
      v.in.c: |
        int v(void) { return 0; }
      main.c: |
        int v(void);
        int main(void) { return v(); }
    setup: mkdir v rt; gcc -shared -fPIC v.in.c -Wl,-soname,libv.so.1 -o v/libv.so; cp v/libv.so rt/libv.so.1
    command: cmake -S . -B build
    then: cmake --build build && ctest --test-dir build
    expect: pass
  other-copy-gets-symbol-from-dependency:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_executable(app main.c)
        target_link_libraries(app ${CMAKE_SOURCE_DIR}/v/libv.so)
      v.in.c: |
        int v(void) { return 0; }
      main.c: |
        int v(void);
        int main(void) { return v(); }
    setup: mkdir v new; gcc -shared -fPIC v.in.c -Wl,-soname,libv.so -o v/libv.so; gcc -shared -fPIC v.in.c -o new/libcore.so; gcc -shared -fPIC -Dv=w v.in.c -Wl,-soname,libv.so -Lnew -Wl,--no-as-needed
      -lcore -o new/libv.so
    env:
      LD_LIBRARY_PATH: $PROJECT/new
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  asan-library-default-options:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_executable(app main.c)
        target_link_libraries(app ${CMAKE_SOURCE_DIR}/v/libv.so)
        target_link_options(app PRIVATE -rdynamic)
      v.in.c: |
        int v(void) { return 0; }
      main.c: |
        int v(void);
        const char* __asan_default_options(void) { return "verify_asan_link_order=0:detect_leaks=0"; }
        int main(void) { return v(); }
    setup: mkdir v; gcc -fsanitize=address -shared -fPIC v.in.c -o v/libv.so
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  script-with-space:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_executable(app main.c)
        target_link_options(app PRIVATE "LINKER:--version-script=${CMAKE_SOURCE_DIR}/my - v.map")
      main.c: |
        int main(void) { return 0; }
    setup: 'echo ''{ local: *; };'' > ''my - v.map'''
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  static-with-two-dashes:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_executable(app main.c)
        target_compile_options(app PRIVATE -fno-pie)
        target_link_libraries(app --static)
      main.c: |
        #include <stdio.h>
        int main(void) { puts("a"); return 0; }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  lto-gcc-no-plugin:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_executable(app main.c)
        target_compile_options(app PRIVATE -flto -fno-use-linker-plugin)
        target_link_options(app PRIVATE -flto -fno-use-linker-plugin)
      main.c: |
        int main(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  nopic-static-harmless:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_library(core STATIC core.c)
        add_library(lib SHARED lib.c)
        target_link_libraries(lib core)
        add_executable(app main.c)
        target_link_libraries(app lib)
      core.c: |
        int core(int x) { return x; }
      lib.c: |
        int core(int);
        int lib(void) { return core(0); }
      main.c: |
        int lib(void);
        int main(void) { return lib(); }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  nopic-with-excluded-symbols:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_library(core STATIC core.c)
        add_library(lib SHARED lib.c)
        target_link_libraries(lib core -Wl,--exclude-libs,ALL)
        add_executable(app main.c)
        target_link_libraries(app lib)
      core.c: |
        int calls;
        int core(int x) { calls++; return x; }
      lib.c: |
        int core(int);
        int lib(void) { return core(0); }
      main.c: |
        int lib(void);
        int main(void) { return lib(); }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
