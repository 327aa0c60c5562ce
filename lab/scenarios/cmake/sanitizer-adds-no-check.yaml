about: The sum is unsigned, or its function is exempt, so the object calls no sanitizer runtime.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo CXX)
    add_executable(app main.cpp)
    target_compile_options(app PRIVATE -fsanitize=undefined)
cases:
  ubsan-attr:
    files:
      main.cpp: |
        [[gnu::no_sanitize("undefined")]]
        int next(int n) { return n + 1; }
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  ubsan-unsigned-op:
    files:
      main.cpp: |
        unsigned next(int n) { return n + 1 * sizeof(int); }
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  failing-twin:
    files:
      main.cpp: |2

        int next(int n) { return n + 1; }
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: block
    symptom: __ubsan_handle
    names: sanitize
