about: Under -fno-exceptions, what looks like a throw is not compiled as one.
needs:
- debian
cases:
  call-means-a-declared-overload:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        add_library(a a.cc)
        target_compile_options(a PRIVATE -fno-exceptions -fno-rtti)
      a.cc: |
        template <class T> void g(T t) { throw t; }
        void g(int);
        void f() { g(1); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  flag-makes-it-a-specification:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        add_library(a a.cc)
        target_compile_options(a PRIVATE -fno-exceptions "-DSPEC=()")
      a.cc: |
        #define NOTHROW throw SPEC
        void f() { extern void g() NOTHROW; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
