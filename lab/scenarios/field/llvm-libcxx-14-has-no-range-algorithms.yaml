about: The project uses the range algorithms of C++20 and is built with a libc++ older than 16, which lacks them although
  the compiler accepts the standard. After https://github.com/hyprwm/Hyprland/pull/1457
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.19)
    project(deskctl CXX)
    set(CMAKE_CXX_STANDARD 20)
    set(CMAKE_CXX_STANDARD_REQUIRED ON)
    add_executable(deskctl main.cpp)
  main.cpp: |
    #include <algorithm>
    #include <string>
    int main(int, char **argv) {
      std::string word = argv[0];
      return std::ranges::all_of(word, [](char c) { return c >= '0' && c <= '9'; });
    }
cases:
  libcxx-14:
    env:
      CXX: clang++-14
      CXXFLAGS: -stdlib=libc++
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: no member named '(all_of|ranges)'
    names: ranges|libc\+\+
  iterator-algorithm:
    env:
      CXX: clang++-14
      CXXFLAGS: -stdlib=libc++
    files:
      main.cpp: |
        #include <algorithm>
        #include <string>
        int main(int, char **argv) {
          std::string word = argv[0];
          return std::all_of(word.begin(), word.end(), [](char c) { return c >= '0' && c <= '9'; });
        }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  libstdcxx:
    env:
      CXX: clang++-14
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
