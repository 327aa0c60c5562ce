about: A function or variable that seems to be missing or misplaced comes from the compiler, from a source named without its
  extension, or from a class.
needs:
- debian
cases:
  alloca-fallback-source:
    command: cmake -S . -B build
    expect: pass
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        add_executable(app e.c)
      alloca.c: |
        void*alloca(unsigned long s){return 0;}
      compat.h: |
        void*alloca(unsigned long);
      e.c: |
        #include "compat.h"
        int main(int n,char**v){char*p=alloca(n); return !p;}
    then: cmake --build build && build/app
  fabs-fallback-source:
    command: cmake -S . -B build
    expect: pass
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        add_executable(app e.c)
      compat.h: |
        double fabs(double);
      e.c: |
        #include "compat.h"
        int main(int n,char**v){return fabs(n)<0;}
      fabs.c: |
        double fabs(double s){return s;}
    then: cmake --build build && build/app
  main-pasted:
    command: cmake -S . -B build
    expect: pass
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        add_executable(app e.c)
      e.c: |
        #define CAT(a,b) a##b
        int CAT(ma,in)(void){return 0;}
    then: cmake --build build && build/app
  main-without-extension:
    command: cmake -S . -B build
    expect: pass
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(p C CXX)
        add_executable(app main lib.cpp)
      lib.cpp: |
        int f(){return 1;}
      main.cpp: |
        #include <cstdio>
        int main(){std::puts("x");}
    then: cmake --build build && build/app
  pic-enum-shadow:
    command: cmake -S . -B build
    expect: pass
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        add_library(s STATIC s.cpp)
        add_library(d SHARED d.cpp)
        target_link_libraries(d PRIVATE s)
        add_executable(app main.cpp)

      d.cpp: |
        #include "s.h"
        int d(){return S().size2();}
      main.cpp: |
        #include <cstdio>
        int main(){std::puts("x");}
      s.cpp: |
        #include "s.h"
        int S::size2(){return lim;}
      s.h: |
        extern int lim;
        struct S{enum {lim}; int size2();};
    may_warn: true
    then: cmake --build build && build/app
  pic-local-shadow:
    command: cmake -S . -B build
    expect: pass
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        add_library(s STATIC s.cpp)
        add_library(d SHARED d.cpp)
        target_link_libraries(d PRIVATE s)
        add_executable(app main.cpp)

      d.cpp: |
        int s(); int d(){return s();}
      main.cpp: |
        #include <cstdio>
        int main(){std::puts("x");}
      s.cpp: |
        #include "s.h"
        int s(){int lim{2}; return lim;}
      s.h: |
        extern int lim;
    may_warn: true
    then: cmake --build build && build/app
  pic-member-shadow:
    command: cmake -S . -B build
    expect: pass
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        add_library(s STATIC s.cpp)
        add_library(d SHARED d.cpp)
        target_link_libraries(d PRIVATE s)
        add_executable(app main.cpp)

      d.cpp: |
        #include "s.h"
        int d(){return S().size2();}
      main.cpp: |
        #include <cstdio>
        int main(){std::puts("x");}
      s.cpp: |
        #include "s.h"
        int lim;
        int S::size2(){return lim;}
      s.h: |
        struct S{int lim=0; int size2();};
    may_warn: true
    then: cmake --build build && build/app
  pure-unused:
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    expect: pass
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        add_executable(app e.c)
      e.c: |
        #include "g.h"
        int main(int n,char**v){cost(n); return 0;}
      g.c: |
        int cost(int n){return n;}
      g.h: |
        int cost(int) __attribute__((const));
    then: cmake --build build && build/app
  source-without-extension:
    command: cmake -S . -B build
    expect: pass
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(p C CXX)
        add_executable(app u.cpp g)
      g.cpp: |
        #include "g.h"
        int G::level() const {return 0;}
        int help(){return 0;}
      g.h: |
        #pragma once
        struct G { int level() const; };
        int help();
      u.cpp: |
        #include "g.h"
        int main(){return help();}
    then: cmake --build build && build/app
