about: A helper sets AddressSanitizer flags on a static library. Link flags on an archive go nowhere, so the program that uses it lacks the runtime. https://github.com/arsenm/sanitizers-cmake/issues/26
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(ledger CXX)
    include(cmake/Sanitize.cmake)
    add_library(ledger STATIC ledger.cpp)
    sanitize(ledger)
    add_executable(report report.cpp)
    target_link_libraries(report ledger)
  cmake/Sanitize.cmake: |
    option(SANITIZE_ADDRESS "Instrument the chosen targets" OFF)
    function(sanitize target)
      if(SANITIZE_ADDRESS)
        foreach(property COMPILE_FLAGS LINK_FLAGS)
          set_property(TARGET ${target} APPEND_STRING PROPERTY ${property} " -g -fsanitize=address")
        endforeach()
      endif()
    endfunction()
  ledger.cpp: |
    int first(const int *p) { return p[0]; }
  report.cpp: |
    int first(const int *);
    int main() { int a[] = {0}; return first(a); }
cases:
  library-only:
    command: cmake -S . -B build -DSANITIZE_ADDRESS=ON
    then: cmake --build build -j1 && build/report
    expect: block
    symptom: undefined reference to .__asan_
    names: asan|sanitiz
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.13)
        project(ledger CXX)
        include(cmake/Sanitize.cmake)
        add_library(ledger STATIC ledger.cpp)
        sanitize(ledger)
        add_executable(report report.cpp)
        target_link_libraries(report ledger)
        sanitize(report)
    command: cmake -S . -B build -DSANITIZE_ADDRESS=ON
    then: cmake --build build -j1 && build/report
    expect: pass
  program-only:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.13)
        project(ledger CXX)
        include(cmake/Sanitize.cmake)
        add_library(ledger STATIC ledger.cpp)
        add_executable(report report.cpp)
        target_link_libraries(report ledger)
        sanitize(report)
    command: cmake -S . -B build -DSANITIZE_ADDRESS=ON
    then: cmake --build build -j1 && build/report
    expect: pass
