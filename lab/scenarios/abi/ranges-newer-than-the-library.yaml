about: The sources use a part of the ranges that this standard library does not have under any standard.
needs:
- debian
- gcc-15
- gcc-13
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    project(demo CXX)
    add_executable(app main.cpp)
  main.cpp: |
    #include <algorithm>
    #include <ranges>
    #include <vector>
    int main() {
      std::vector<int> sizes{1, 2};
      return std::ranges::contains(sizes, 3);
    }
cases:
  gcc-12:
    command: cmake -S . -B build -DCMAKE_CXX_STANDARD=23
    then: cmake --build build
    expect: block
    symptom: contains
    names: ranges::contains
  gcc-12-and-an-older-standard:
    command: cmake -S . -B build -DCMAKE_CXX_STANDARD=20
    then: cmake --build build
    expect: block
    symptom: contains
    names: ranges::contains
  gcc-15-and-an-older-standard:
    env:
      CXX: $LAB/gcc-15/bin/g++
    command: cmake -S . -B build -DCMAKE_CXX_STANDARD=20
    then: cmake --build build
    expect: block
    symptom: contains
    names: '23'
  gcc-15:
    env:
      CXX: $LAB/gcc-15/bin/g++
    command: cmake -S . -B build -DCMAKE_CXX_STANDARD=23
    then: cmake --build build
    expect: pass
  zip:
    files:
      main.cpp: |
        #include <algorithm>
        #include <ranges>
        #include <vector>
        int main() {
          std::vector<int> sizes{1, 2};
          for (auto [a, b] : std::views::zip(sizes, sizes)) return a - b;
        }
    command: cmake -S . -B build -DCMAKE_CXX_STANDARD=23
    then: cmake --build build
    expect: block
    symptom: zip
    names: views::zip
  older-algorithm:
    files:
      main.cpp: |
        #include <algorithm>
        #include <ranges>
        #include <vector>
        int main() {
          std::vector<int> sizes{1, 2};
          return std::ranges::count(sizes, 3);
        }
    command: cmake -S . -B build -DCMAKE_CXX_STANDARD=20
    then: cmake --build build
    expect: pass
  behind-its-feature-macro:
    files:
      main.cpp: |
        #include <algorithm>
        #include <ranges>
        #include <vector>
        #ifdef __cpp_lib_ranges_contains
        bool has(std::vector<int> all) { return std::ranges::contains(all, 3); }
        #endif
        int main() {
          std::vector<int> sizes{1, 2};
          return 0;
        }
    command: cmake -S . -B build -DCMAKE_CXX_STANDARD=23
    then: cmake --build build
    expect: pass
  own-stand-in:
    files:
      main.cpp: |
        #include <algorithm>
        #include <ranges>
        #include <vector>
        namespace std::ranges {
        bool contains(const auto& all, int one) { return count(all, one); }
        }
        int main() {
          std::vector<int> sizes{1, 2};
          return std::ranges::contains(sizes, 3);
        }
    command: cmake -S . -B build -DCMAKE_CXX_STANDARD=20
    then: cmake --build build
    expect: pass
  own-view:
    files:
      main.cpp: |
        #include <algorithm>
        #include <ranges>
        #include <vector>
        namespace std::ranges::views {
        int zip(auto&, auto&) { return 0; }
        }
        int main() {
          std::vector<int> sizes{1, 2};
          return std::views::zip(sizes, sizes);
        }
    command: cmake -S . -B build -DCMAKE_CXX_STANDARD=20
    then: cmake --build build
    expect: pass
  assert-older-name:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        set(CMAKE_CXX_STANDARD 20)
        add_executable(app main.cpp)
      main.cpp: |
        #include <cassert>
        #include <utility>
        enum class E { a };
        int main() {
          assert(std::to_underlying(E::a) == 0);
        }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    expect: pass
    may_warn: true
    then: cmake --build build
  assert-release-libcxx:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        set(CMAKE_CXX_STANDARD 20)
        add_executable(app main.cpp)
      main.cpp: |
        #include <algorithm>
        #include <cassert>
        #include <vector>
        int main() {
          std::vector<int> v{1};
          assert(std::ranges::all_of(v, [](int x) { return x > 0; }));
        }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_COMPILER=clang++-14 -DCMAKE_CXX_FLAGS=-stdlib=libc++
    expect: pass
    may_warn: true
    then: cmake --build build
  assert-release:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        set(CMAKE_CXX_STANDARD 20)
        add_executable(app main.cpp)
      main.cpp: |
        #include <algorithm>
        #include <cassert>
        #include <vector>
        int main() {
          std::vector<int> v{1};
          assert(std::ranges::contains(v, 1));
        }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    expect: pass
    may_warn: true
    then: cmake --build build
  dropped:
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        set(CMAKE_CXX_STANDARD 20)
        add_executable(app main.cpp)

      main.cpp: |
        #include <cassert>
        #include <vector>
        #define LOG(...)
        int main() { std::vector<int> v{1};
        assert(
         std::ranges::contains(v, 1));
         LOG("x", std::views::zip(v, v)); }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    expect: pass
    may_warn: true
    then: cmake --build build
  forced-outside:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        set(CMAKE_CXX_STANDARD 20)
        add_executable(app main.cpp)
        target_compile_options(app PRIVATE -include $ENV{HOME}/sdk/include/p.h)
      main.cpp: |
        #include <vector>
        #include <algorithm>
        #include <ranges>
        int main() { std::vector<int> v{1}; return !std::ranges::contains(v, 1); }
      p.h: |
        #pragma once
        namespace std::ranges {
        template <class R, class T> bool contains(R&& r, const T& t) { for (auto& e : r) if (e == t) return true; return false; }
        }
    command: 'cmake -S . -B build '
    expect: pass
    may_warn: true
    then: cmake --build build
    setup: |
      mkdir -p ~/sdk/include
      mv p.h ~/sdk/include/p.h
  newer-headers:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        set(CMAKE_CXX_STANDARD 23)
        add_executable(app main.cpp)
        target_include_directories(app SYSTEM PRIVATE $ENV{HOME}/cxx $ENV{HOME}/cxx/x86_64-conda-linux-gnu)
      main.cpp: |
        #include <vector>
        #include <algorithm>
        #include <ranges>
        int main() { std::vector<int> v{1}; return !std::ranges::contains(v, 1); }
    command: 'cmake -S . -B build '
    expect: pass
    may_warn: true
    then: cmake --build build
    setup: |
      mkdir ~/cxx
      cp -rs $(dirname $(find $LAB/gcc-13 -name expected -path "*c++*" | head -1))/. ~/cxx/
  namespace-by-a-macro:
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        set(CMAKE_CXX_STANDARD 20)
        add_executable(app main.cpp)

      main.cpp: |
        #define BACKPORT_NAMESPACE std::ranges
        #include "p.h"
        #include <vector>
        #include <algorithm>
        #include <ranges>
        int main() { std::vector<int> v{1}; return !std::ranges::contains(v, 1); }
      p.h: |
        #ifndef BACKPORT_NAMESPACE
        #define BACKPORT_NAMESPACE backport
        #endif
        namespace BACKPORT_NAMESPACE {
        template <class R, class T> bool contains(R&& r, const T& t) { for (auto& e : r) if (e == t) return true; return false; }
        }
    command: 'cmake -S . -B build '
    expect: pass
    may_warn: true
    then: cmake --build build
  overlay-outside:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        set(CMAKE_CXX_STANDARD 20)
        add_executable(app main.cpp)
        target_include_directories(app SYSTEM PRIVATE $ENV{HOME}/sdk/include)
      main.cpp: |
        #include <vector>
        #include <algorithm>
        #include <ranges>
        int main() { std::vector<int> v{1}; return !std::ranges::contains(v, 1); }
      p.h: |
        #include_next <algorithm>
        #pragma once
        namespace std::ranges {
        template <class R, class T> bool contains(R&& r, const T& t) { for (auto& e : r) if (e == t) return true; return false; }
        }
    command: 'cmake -S . -B build '
    expect: pass
    may_warn: true
    then: cmake --build build
    setup: |
      mkdir -p ~/sdk/include
      mv p.h ~/sdk/include/p.h
      mv ~/sdk/include/{p.h,algorithm}
  own-namespace-named-std:
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        set(CMAKE_CXX_STANDARD 20)
        add_executable(app main.cpp)

      main.cpp: |
        #include <vector>
        namespace app::std::ranges {
        template <class R, class T> bool contains(R&& r, const T& t) { for (auto& e : r) if (e == t) return true; return false; }
        }
        namespace app { bool f() { int v[1]{1}; return std::ranges::contains(v, 1); } }
        int main() {}
    command: 'cmake -S . -B build '
    expect: pass
    may_warn: true
    then: cmake --build build
