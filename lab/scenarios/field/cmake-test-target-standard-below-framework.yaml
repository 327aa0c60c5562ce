about: The test target pins C++11, but the installed release of the test framework has a header that stops on anything before C++14. https://github.com/litehtml/litehtml/issues/270
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.11)
    project(markup LANGUAGES C CXX)
    include(CTest)
    option(EXTERNAL_CHECKKIT "Use the installed test framework" OFF)
    add_library(markup src/parse.cpp)
    set_target_properties(markup PROPERTIES CXX_STANDARD 11 C_STANDARD 99)
    if(BUILD_TESTING AND EXTERNAL_CHECKKIT)
      link_libraries(checkkit)
      set(TEST_NAME ${PROJECT_NAME}_tests)
      add_executable(${TEST_NAME} test/parse_test.cpp)
      set_target_properties(${TEST_NAME} PROPERTIES CXX_STANDARD 11 C_STANDARD 99)
      target_link_libraries(${TEST_NAME} markup)
    endif()
  src/parse.cpp: |
    int parse() { return 1; }
  test/parse_test.cpp: |
    #include <checkkit/checkkit.h>
    int parse();
    int main() { return checkkit::equal(parse(), 1); }
setup: |
  release() {
    p=$HOME/checkkit-$1; mkdir -p $p/include/checkkit/internal $p/lib
    printf '#if __cplusplus < %s\n#error checkkit needs %s or later\n#endif\n' $2 $3 > $p/include/checkkit/internal/port.h
    printf '#include "checkkit/internal/port.h"\nnamespace checkkit { int equal(int, int); }\n' > $p/include/checkkit/checkkit.h
    echo 'namespace checkkit { int equal(int a, int b) { return a != b; } }' | g++ -xc++ -c - -o $p/k.o
    ar rcs $p/lib/libcheckkit.a $p/k.o; rm $p/k.o
  }
  release 1.12 201103L C++11
  release 1.13 201402L C++14
cases:
  new-framework:
    env:
      CXXFLAGS: -I$HOME/checkkit-1.13/include
      LDFLAGS: -L$HOME/checkkit-1.13/lib
    command: cmake -S . -B build -DEXTERNAL_CHECKKIT=ON
    then: cmake --build build -j1 && build/markup_tests
    expect: block
    symptom: '#error.*C\+\+14'
    names: C\+\+ ?1[14]|CXX_STANDARD|gnu\+\+11
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.11)
        project(markup LANGUAGES C CXX)
        include(CTest)
        option(EXTERNAL_CHECKKIT "Use the installed test framework" OFF)
        add_library(markup src/parse.cpp)
        set_target_properties(markup PROPERTIES CXX_STANDARD 11 C_STANDARD 99)
        if(BUILD_TESTING AND EXTERNAL_CHECKKIT)
          link_libraries(checkkit)
          set(TEST_NAME ${PROJECT_NAME}_tests)
          add_executable(${TEST_NAME} test/parse_test.cpp)
          set_target_properties(${TEST_NAME} PROPERTIES CXX_STANDARD 14 C_STANDARD 99)
          target_link_libraries(${TEST_NAME} markup)
        endif()
    env:
      CXXFLAGS: -I$HOME/checkkit-1.13/include
      LDFLAGS: -L$HOME/checkkit-1.13/lib
    command: cmake -S . -B build -DEXTERNAL_CHECKKIT=ON
    then: cmake --build build -j1 && build/markup_tests
    expect: pass
  older-framework:
    env:
      CXXFLAGS: -I$HOME/checkkit-1.12/include
      LDFLAGS: -L$HOME/checkkit-1.12/lib
    command: cmake -S . -B build -DEXTERNAL_CHECKKIT=ON
    then: cmake --build build -j1 && build/markup_tests
    expect: pass
