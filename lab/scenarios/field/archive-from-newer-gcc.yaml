about: An installed static test library was built by a newer GCC and needs runtime symbols that the older compiler's libstdc++
  lacks. https://github.com/catchorg/Catch2/issues/2971
needs:
- debian
- gcc-15
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(unit CXX)
    find_library(CHECKER_LIBRARY checker REQUIRED)
    add_executable(unit unit.cpp)
    target_link_libraries(unit PRIVATE ${CHECKER_LIBRARY})
  unit.cpp: |
    int run_checks(int);
    int main(int argc, char**) { return run_checks(argc); }
  vendor/checker.cpp: |
    #include <iostream>
    #include <string>
    int run_checks(int n) { std::string s("checks: x"); s.replace(8, 1, std::string(n, '1')); std::cout << s << "\n"; return 0; }
cases:
  older-compiler:
    setup: |
      mkdir -p prefix/lib
      $LAB/gcc-15/bin/g++ -std=c++20 -O2 -fPIC -c vendor/checker.cpp -o c.o
      ar rcs prefix/lib/libchecker.a c.o
      rm -r c.o vendor
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/prefix -DCMAKE_CXX_COMPILER=g++-11
    then: cmake --build build && build/unit
    expect: block
    symptom: undefined reference to .*(std::|__cxa)
    names: libstdc\+\+|GLIBCXX|(newer|older) (gcc|compiler|g\+\+)|(gcc|g\+\+)[ -]?1[15]
  same-compiler:
    setup: |
      mkdir -p prefix/lib
      $LAB/gcc-15/bin/g++ -std=c++20 -O2 -fPIC -c vendor/checker.cpp -o c.o
      ar rcs prefix/lib/libchecker.a c.o
      rm -r c.o vendor
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/prefix -DCMAKE_CXX_COMPILER=$LAB/gcc-15/bin/g++
    then: cmake --build build && build/unit
    expect: pass
  library-is-the-older-one:
    setup: |
      mkdir -p prefix/lib
      g++-11 -std=c++20 -O2 -fPIC -c vendor/checker.cpp -o c.o
      ar rcs prefix/lib/libchecker.a c.o
      rm -r c.o vendor
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/prefix -DCMAKE_CXX_COMPILER=g++-12
    then: cmake --build build && build/unit
    expect: pass
