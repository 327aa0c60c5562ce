about: A name with a trailing underscore looks like a routine of BLAS, and the link needs no such symbol.
needs:
- debian
cases:
  global-object-with-call-operator:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        add_executable(app app.cc)
      app.cc: |
        struct Grid { Grid(int, int) {} int operator()(int, int) { return 0; } };
        constexpr int rows = 2, cols = 2;
        static Grid cells_(rows, cols);
        int main() { return cells_(0, 0); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  local-variable-of-the-same-name:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        add_executable(app app.cc)
      app.cc: |
        #include <vector>
        int count_(int);
        int main() { std::vector<int> count_(3); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  outside-header-defines-it-by-a-macro:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        add_executable(app app.cc)
        target_include_directories(app PRIVATE $ENV{HOME}/p/include)
      app.cc: |
        #include <lin/lin.h>
        int main() { return clamp_(0); }
    command: cmake -S . -B build
    then: cmake --build build
    setup: |
      mkdir -p ~/p/include/lin && cd ~/p/include/lin
      cat > lin.h <<'E'
      int clamp_(int x);
      #define DEF(n) inline int n##_(int x) { return x; }
      DEF(clamp)
      E
      cat > impl.h <<'E'

      E
    expect: pass
