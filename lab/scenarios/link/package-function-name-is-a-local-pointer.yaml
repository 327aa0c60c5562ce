about: A library is loaded with dlopen, and the call goes through a pointer that has the name of its function.
cases:
  pointer-with-star-beside-name:
    files:
      main.c: |
        #include <bzlib.h>
        #include <stdio.h>
        #include <dlfcn.h>

        typedef const char *version_fn(void);
        int main(int argc, char **argv) {
          void *lib = dlopen("libbz2.so.1", RTLD_NOW);
          version_fn *BZ2_bzlibVersion = (version_fn *)dlsym(lib, "BZ2_bzlibVersion");
          puts(BZ2_bzlibVersion());
          return 0;
        }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        add_executable(app main.c)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  pointer-with-decltype:
    files:
      main.cpp: |
        #include <bzlib.h>
        #include <stdio.h>
        #include <dlfcn.h>

        int main(int argc, char **argv) {
          void *lib = dlopen("libbz2.so.1", RTLD_NOW);
          decltype(&::BZ2_bzlibVersion) BZ2_bzlibVersion = (decltype(&::BZ2_bzlibVersion))dlsym(lib, "BZ2_bzlibVersion");
          puts(BZ2_bzlibVersion());
          return 0;
        }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_executable(app main.cpp)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  pointer-in-braces:
    files:
      main.cpp: |
        #include <bzlib.h>
        #include <stdio.h>
        #include <dlfcn.h>

        using Fn = const char *(*)();
        int main(int argc, char **argv) {
          void *lib = dlopen("libbz2.so.1", RTLD_NOW);
          Fn BZ2_bzlibVersion{reinterpret_cast<Fn>(dlsym(lib, "BZ2_bzlibVersion"))};
          puts(BZ2_bzlibVersion());
          return 0;
        }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_executable(app main.cpp)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  pointer-declared-by-macro:
    files:
      main.c: |
        #include <bzlib.h>
        #include <stdio.h>
        #include <dlfcn.h>

        #define LOAD(f) __typeof__(&f) f = dlsym(lib, #f)
        int main(int argc, char **argv) {
          void *lib = dlopen("libbz2.so.1", RTLD_NOW);
          LOAD(BZ2_bzlibVersion);
          puts(BZ2_bzlibVersion());
          return 0;
        }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        add_executable(app main.c)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  pointer-named-like-callee-of-macro:
    files:
      main.c: |
        #include <zlib.h>
        #include <dlfcn.h>

        int main(int argc, char **argv) {
          void *lib = dlopen("libz.so.1", RTLD_NOW);
          int (*inflateInit_)(z_streamp, const char *, int) = dlsym(lib, "inflateInit_");
          z_stream s = {0};
          inflateInit(&s);
          return 0;
        }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        add_executable(app main.c)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  pointer-inherited-from-outside-class:
    files:
      main.cpp: |
        #include <tiny.h>

        struct Widget : Base { void go() { BZ2_bzlibVersion(); } };
        int main(int argc, char **argv) {
          Widget w; w.go(); return 0;
          return 0;
        }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        include_directories($ENV{HOME}/pkg/include)
        add_executable(app main.cpp)
    setup: |
      mkdir -p ~/pkg/include ~/pkg/lib && cd ~/pkg
      cat > include/tiny.h <<'EOF'
      #include <bzlib.h>
      struct Base { const char *(*BZ2_bzlibVersion)(void); };
      EOF
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
