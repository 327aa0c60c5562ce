about: A program reaches a function only through a project's check macro, and that function's source is left out.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo CXX)
    add_executable(app main.cpp)
  check.h: |
    void report_failure(int line);
    #define CHECK(condition) do { if (!(condition)) report_failure(__LINE__); } while (0)
  check.cpp: |
    #include "check.h"
    void report_failure(int) {}
  main.cpp: |
    #include "check.h"
    int main(int count, char**) {
      CHECK(count > 0);
    }
cases:
  source-left-out:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .report_failure
    names: report_failure
  source-listed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(app main.cpp)
        target_sources(app PRIVATE check.cpp)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  constant-condition:
    files:
      main.cpp: |
        #include "check.h"
        int main() {
          CHECK(1);
        }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
