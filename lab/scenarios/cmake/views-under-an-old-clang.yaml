about: clang before 16 cannot instantiate the views of libstdc++.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo CXX)
    set(CMAKE_CXX_STANDARD 20)
    add_executable(app main.cpp)
  main.cpp: |
    #include <ranges>
    #include <vector>
    int main() {
      std::vector<int> all{1, 2};
      for (int each : all | std::views::reverse) return each;
    }
cases:
  clang-14:
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-14
    then: cmake --build build
    expect: block
    symptom: __begin
    names: clang 16
  clang-16:
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-16
    then: cmake --build build
    expect: pass
  only-algorithms:
    files:
      main.cpp: |
        #include <ranges>
        #include <vector>
        int main() {
          std::vector<int> all{1, 2};
          return std::ranges::size(all) - 2;
        }
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-14
    then: cmake --build build
    expect: pass
  behind-a-test-of-the-compiler:
    files:
      main.cpp: |
        #include <ranges>
        #include <vector>
        int main() {
          std::vector<int> all{1, 2};
        #if !defined(__clang__) || __clang_major__ >= 16
          for (int each : all | std::views::reverse) return each;
        #endif
        }
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-14
    then: cmake --build build
    expect: pass
