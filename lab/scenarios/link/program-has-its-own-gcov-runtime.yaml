about: Firmware defines gcov's hooks itself, and so does not link libgcov.
cases:
  own-hooks:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c dump.c)
        set_source_files_properties(main.c PROPERTIES COMPILE_OPTIONS "-fprofile-arcs;-ftest-coverage")
      main.c: |
        int main(void) { return 0; }
      dump.c: |
        static void *units;
        void __gcov_init(void *info) { units = info; }
        void __gcov_exit(void) { }
        void __gcov_merge_add(long long *counters, unsigned n) { }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
