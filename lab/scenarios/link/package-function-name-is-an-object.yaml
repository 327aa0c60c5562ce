about: A header is included for its constants, and a C++ object has the name of one of its functions.
cases:
  vector-constructed-with-brackets:
    files:
      main.cpp: |
        #include <vector>
        #include <curses.h>

        int main(int argc, char **argv) {
          std::vector<int> filter(argc); return KEY_UP + filter.size();
          return 0;
        }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_executable(app main.cpp)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  local-functor:
    files:
      main.cpp: |
        #include <curses.h>

        struct Filter { int n; int operator()(int k) const { return k * n; } };
        int main(int argc, char **argv) {
          Filter filter{2}; return filter(KEY_UP);
          return 0;
        }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_executable(app main.cpp)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  forwarded-callable:
    files:
      main.cpp: |
        #include <curses.h>

        template <class F> int run(F &&filter) { return filter(KEY_UP); }
        int main(int argc, char **argv) {
          run([](int k) { return k; });
          return 0;
        }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_executable(app main.cpp)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
