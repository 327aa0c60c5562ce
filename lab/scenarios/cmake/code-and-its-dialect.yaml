about: A source uses what the standard in effect, its library or a flag rules out.
needs: [debian, gcc-15]
files:
  CMakeLists.txt: |+
    cmake_minimum_required(VERSION 3.20)
    project(p CXX)
    add_executable(app m.cpp)

  m.cpp: |
    #include "e.h"
    int main() { return 0; }
cases:
  exception-specification:
    files:
      e.h: |
        #ifndef E_H
        #define E_H
        struct E {};
        struct A { void f(int x) const throw (E); };
        #endif
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: dynamic exc
    names: '14'
  exception-specification-in-cxx14:
    files:
      e.h: |
        #ifndef E_H
        #define E_H
        struct E {};
        struct A { void f(int x) const throw (E); };
        #endif
    command: cmake -S . -B build -DCMAKE_CXX_STANDARD=14
    then: cmake --build build
    expect: pass
  throw-expressions:
    files:
      m.cpp: |
        #define each(x) for (int i = 0; i < x; i++)
        void f(int x) { if (x) throw (x); each(x) throw(x); while (f(x), x) throw(1); }
        void g() throw();
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  own-bool-in-c23:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(p C)
        add_executable(app m.c)
      m.c: |
        typedef enum { false, true } bool;
        int main() { return 0; }
    env: {CC: $LAB/gcc-15/bin/gcc}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: 'false'
    names: '17'
  own-bool-guarded:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(p C)
        add_executable(app m.c)
      m.c: |
        #if __STDC_VERSION__ < 202311L
        typedef enum { false, true } bool;
        #endif
        int main() { return 0; }
    env: {CC: $LAB/gcc-15/bin/gcc}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  throw-without-exceptions:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(p CXX)
        add_executable(app m.cpp)
        target_compile_options(app PRIVATE -fno-exceptions)
      m.cpp: |
        struct A {
          void f() { throw 1; }
        };
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: exception
    names: exceptions
  exceptions-for-one-source:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(p CXX)
        add_executable(app m.cpp)
        target_compile_options(app PRIVATE -fno-exceptions -fno-rtti)
        set_source_files_properties(m.cpp PROPERTIES COMPILE_OPTIONS "-fexceptions;-frtti")
      m.cpp: |
        #include <typeinfo>
        void f() { typeid(int).name(); throw 1; }
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  throw-never-compiled:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(p CXX)
        add_executable(app m.cpp)
        target_compile_options(app PRIVATE -fno-exceptions)
      m.cpp: |
        #include <cstdlib>
        #if defined(__cpp_exceptions)
        void f() { throw 1; }
        #endif
        template <class T> void g() { throw T(); }
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  expected-hidden-from-clang:
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.20)
        project(p CXX)
        set(CMAKE_CXX_STANDARD 23)
        add_executable(app m.cpp)

      m.cpp: |
        #include <expected>
        std::expected<int, int> e;
        int main() { return 0; }
    env: {CXX: clang++-16}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: expected
    names: expected
  expected-with-gcc:
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.20)
        project(p CXX)
        set(CMAKE_CXX_STANDARD 23)
        add_executable(app m.cpp)

      m.cpp: |
        #include <expected>
        std::expected<int, int> e;
        int main() { return 0; }
    env: {CXX: g++}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  own-stand-in-in-std:
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.20)
        project(p CXX)
        set(CMAKE_CXX_STANDARD 14)
        add_executable(app m.cpp)

      m.cpp: |
        #include "c.h"
        int main() { return std::clamp(0, 0, 1); }
      c.h: |
        namespace std /* until C++17 */ {
        template <class T> T twice(T a) { return a; }
        template <class T> T clamp(T a, T, T) { return a; }
        }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  another-std:
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.20)
        project(p CXX)
        set(CMAKE_CXX_STANDARD 14)
        add_executable(app m.cpp)

      m.cpp: |
        #include <cstddef>
        namespace kit { namespace std { struct byte {}; }
        std::byte b; }
        kit::std::byte c;
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  name-in-a-dropped-argument:
    files:
      m.cpp: |
        #include <type_traits>
        #define LATER(x)
        LATER(std::span<int> s;)
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  guard-on-a-librarys-version:
    files:
      m.cpp: |
        #include <zlib.h>
        #if ZLIB_VER_MAJOR < 2
        #error "zlib 2 is needed"
        #endif
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: zlib 2
    names: zlib 2
  guard-on-a-version-satisfied:
    files:
      m.cpp: |
        #include <zlib.h>
        #if !defined(ZLIB_VER_MAJOR) || ZLIB_VER_MAJOR < 1
        #error old
        #endif
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  fallback-header-is-absent:
    files:
      m.cpp: |
        #if __has_include(<format>)
        #include <format>
        #else
        #include <fmt/format.h>
        #endif
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: fmt/format
    names: format
