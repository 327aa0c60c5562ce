about: An unused operator or destructor outside its class is inline or local, though its own line does not say so. Its use of std::cerr
  is never emitted.
needs:
  - debian
cases:
  inline-by-macro:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_library(s STATIC s.cpp)
        add_library(api SHARED api.cpp)
        target_link_libraries(api s)
      api.cpp: |
        int work(int);
        int api(int n){return work(n);}
      s.cpp: |
        #include <iostream>
        #define HD inline
        struct V{int x;};
        HD V operator/(V a, int b) { if (b == 0) std::cerr << "zero"; std::cerr << b; return V{a.x/b}; }
        int work(int n){return n+1;}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  inline-in-the-class:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_library(s STATIC s.cpp)
        add_library(api SHARED api.cpp)
        target_link_libraries(api s)
      api.cpp: |
        int work(int);
        int api(int n){return work(n);}
      s.cpp: |
        #include <iostream>
        struct Trace{ inline ~Trace(); };
        Trace::~Trace() { std::cerr << "end"; }
        int work(int n){return n+1;}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  class-of-an-unnamed-namespace:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_library(s STATIC s.cpp)
        add_library(api SHARED api.cpp)
        target_link_libraries(api s)
      api.cpp: |
        int work(int);
        int api(int n){return work(n);}
      s.cpp: |
        #include <iostream>
        namespace {
        struct Id{int v; bool operator==(const Id&) const;};
        }
        bool Id::operator==(const Id& o) const { std::cerr << "cmp"; return v==o.v; }
        int work(int n){return n+1;}
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
    may_warn: true
