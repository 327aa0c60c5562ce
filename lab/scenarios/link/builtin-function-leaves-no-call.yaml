about: The compiler works out a standard function itself, so no library is needed for it.
cases:
  complex-function-of-constant:
    files:
      main.c: |
        #include <complex.h>
        #include <stdio.h>

        int main(int argc, char **argv) {
          printf("%f", creal(cexp(I * 3.14)));
          return 0;
        }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        add_executable(app main.c)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  complex-function-under-ofast:
    files:
      main.c: |
        #include <complex.h>

        int main(int argc, char **argv) {
          return cabs(argc + I);
          return 0;
        }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        add_executable(app main.c)
    command: cmake -S . -B build -DCMAKE_C_FLAGS=-Ofast
    then: cmake --build build
    expect: pass
  maths-function-through-python-header:
    files:
      main.c: |
        #include <python3.11/Python.h>

        int main(int argc, char **argv) {
          printf("%f", exp10(2.0));
          return 0;
        }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        add_executable(app main.c)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  package-macro-for-sqrt:
    files:
      main.c: |
        #include <tiny.h>

        int main(int argc, char **argv) {
          return tiny_sqrt(4.0);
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
      #include <math.h>
      #define tiny_sqrt(x) sqrt(x)
      EOF
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  package-macro-for-alloca:
    files:
      main.c: |
        #include <tiny.h>

        int main(int argc, char **argv) {
          char *p = tiny_stack(argc);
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
      #include <stddef.h>
      void *alloca(size_t);
      #define tiny_stack(n) alloca(n)
      EOF
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  libm-is-behind-another-library:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        add_executable(app main.c)
        target_link_libraries(app sqlite3)
      main.c: |
        #include <complex.h>
        int main(void) { return creal(cexp(I * 3.14)) > 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
