about: The sources use a part of the ranges that this standard library does not have under any standard.
needs:
- debian
- gcc-15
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
