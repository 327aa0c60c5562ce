about: The C++ code only looks as if it used the standard library.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(demo C CXX)
    add_library(core STATIC core.cpp)
    add_executable(app main.c)
    add_dependencies(app core)
    target_link_libraries(app $<TARGET_FILE:core>)
  main.c: |
    int work(void);
    int main(void) { return work(); }
cases:
  carry-out:
    files:
      core.cpp: |
        extern "C" int work(void) { unsigned sum = 0, cout = 0; return sum | (cout << 8); }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  own-cout:
    files:
      core.cpp: |
        struct Serial { Serial &operator<<(const char *) { return *this; } };
        static Serial cout;
        extern "C" int work(void) { cout << "hi"; return 0; }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  own-vector:
    files:
      core.cpp: |
        namespace estd { template <class T> struct vector { T items[4]; }; }
        extern "C" int work(void) { estd::vector<int> v = {}; return v.items[0]; }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  function-type:
    files:
      core.cpp: |
        #include <string>
        static int n(const std::string *p) { return p != nullptr; }
        extern "C" int work(void) { using make = std::string(int); return n(nullptr); }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
