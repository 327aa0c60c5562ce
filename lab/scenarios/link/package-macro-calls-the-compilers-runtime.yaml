about: The function is in a library that the compiler driver links by itself.
cases:
  openmp:
    files:
      main.c: |
        #include <tiny.h>

        int main(int argc, char **argv) {
          return tiny_thread_id();
          return 0;
        }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        include_directories($ENV{HOME}/pkg/include)
        add_executable(app main.c)
        target_compile_options(app PRIVATE -fopenmp)
        target_link_options(app PRIVATE -fopenmp)
    setup: |
      mkdir -p ~/pkg/include ~/pkg/lib && cd ~/pkg
      cat > include/tiny.h <<'EOF'
      #include <omp.h>
      #define tiny_thread_id() omp_get_thread_num()
      EOF
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  address-sanitizer:
    files:
      main.c: |
        #include <tiny.h>

        int main(int argc, char **argv) {
          TINY_POISON(argv, 0);
          return 0;
        }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        include_directories($ENV{HOME}/pkg/include)
        add_executable(app main.c)
        target_compile_options(app PRIVATE -fsanitize=address)
        target_link_options(app PRIVATE -fsanitize=address)
    setup: |
      mkdir -p ~/pkg/include ~/pkg/lib && cd ~/pkg
      cat > include/tiny.h <<'EOF'
      #include <sanitizer/asan_interface.h>
      #define TINY_POISON(p, n) __asan_poison_memory_region(p, n)
      EOF
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  coverage:
    files:
      main.c: |
        #include <tiny.h>

        int main(int argc, char **argv) {
          tiny_flush_coverage();
          return 0;
        }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        include_directories($ENV{HOME}/pkg/include)
        add_executable(app main.c)
        target_compile_options(app PRIVATE --coverage)
        target_link_options(app PRIVATE --coverage)
    setup: |
      mkdir -p ~/pkg/include ~/pkg/lib && cd ~/pkg
      cat > include/tiny.h <<'EOF'
      void __gcov_dump(void);
      #define tiny_flush_coverage() __gcov_dump()
      EOF
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  libgcc-unwinder:
    files:
      main.c: |
        #include <tiny.h>

        int main(int argc, char **argv) {
          tiny_backtrace(0, 0);
          return 0;
        }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        include_directories($ENV{HOME}/pkg/include)
        add_executable(app main.c)
    setup: |
      mkdir -p ~/pkg/include ~/pkg/lib && cd ~/pkg
      cat > include/tiny.h <<'EOF'
      #include <unwind.h>
      #define tiny_backtrace(f, p) _Unwind_Backtrace(f, p)
      EOF
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  sanitizer-intercepts-crypt:
    files:
      main.c: |
        #include <crypt.h>

        int main(int argc, char **argv) {
          crypt("a", "b");
          return 0;
        }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        add_executable(app main.c)
        target_compile_options(app PRIVATE -fsanitize=address)
        target_link_options(app PRIVATE -fsanitize=address)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
