about: The standard name in the declaration is a C type, a default value, a return type or behind C linkage, so the symbol
  is the same under both libraries.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo CXX)
    add_library(core SHARED core.cpp)
    add_executable(app main.cpp)
    target_link_libraries(app PRIVATE core)
    target_compile_options(app PRIVATE -stdlib=libc++)
    target_link_options(app PRIVATE -stdlib=libc++)
cases:
  libcxx-file:
    files:
      core.h: |
        #include <cstdio>
        int report(std::FILE* out);
      core.cpp: |
        #include "core.h"
        int report(std::FILE* out) { return std::fflush(out); }
      main.cpp: |
        #include "core.h"
        int main() { return report(stdout); }
    env:
      CXX: clang++-14
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  libcxx-default-arg:
    files:
      core.h: |
        #include <limits>
        int search(int limit = std::numeric_limits<int>::max());
      core.cpp: |
        #include "core.h"
        int search(int) { return 0; }
      main.cpp: |
        #include "core.h"
        int main() { return search(); }
    env:
      CXX: clang++-14
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  libcxx-returns-array:
    files:
      core.h: |
        #include <array>
        std::array<int, 3> version();
      core.cpp: |
        #include "core.h"
        std::array<int, 3> version() { return {0, 1, 2}; }
      main.cpp: |
        #include "core.h"
        int main() { return version()[0]; }
    env:
      CXX: clang++-14
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  libcxx-extern-c:
    files:
      core.h: |
        #include <atomic>
        extern "C" int poll_flag(std::atomic<int>* flag);
      core.cpp: |
        #include "core.h"
        int poll_flag(std::atomic<int>* f) { return f->load(); }
      main.cpp: |
        #include "core.h"
        int main() { std::atomic<int> f{0}; return poll_flag(&f); }
    env:
      CXX: clang++-14
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  failing-twin:
    files:
      core.h: |
        #include <atomic>
        int poll_flag(std::atomic<int>* flag);
      core.cpp: |
        #include "core.h"
        int poll_flag(std::atomic<int>* f) { return f->load(); }
      main.cpp: |
        #include "core.h"
        int main() { std::atomic<int> f{0}; return poll_flag(&f); }
    env:
      CXX: clang++-14
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: block
    symptom: undefined reference to .poll_flag
    names: poll_flag|libc\+\+
