about: The project declares the newer name itself, in a nested namespace definition or behind a visibility macro.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo CXX)
    add_executable(app main.cpp)
cases:
  std-nested-def:
    files:
      main.cpp: |
        namespace std::filesystem { struct path {}; }
        int main() { std::filesystem::path p; }
    command: cmake -S . -B build -DCMAKE_CXX_STANDARD=14
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  std-libstdcxx-macro:
    files:
      main.cpp: |
        #include <cstddef>
        namespace std _GLIBCXX_VISIBILITY(default) { enum class byte : unsigned char {}; }
        int main() { std::byte b{}; return int(b); }
    command: cmake -S . -B build -DCMAKE_CXX_STANDARD=14
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
