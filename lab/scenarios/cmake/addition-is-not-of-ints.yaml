about: The addition is of doubles, which the sanitizer does not check.
cases:
  double:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c)
        target_compile_options(app PRIVATE -fsanitize=undefined)
      main.c: |
        double scale(int n) { return 0.5 * n + 1; }
        int main(void) { return scale(0) < 1; }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
