about: 'Under a strict -std before C23, gcc skips #elifdef in a group that is left out.'
cases:
  strict-c11:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C)
        add_executable(app main.c)
        target_compile_options(app PRIVATE -std=c11)
      main.c: |
        #if 0
        #elifdef __linux__
        #error linux
        #endif
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
