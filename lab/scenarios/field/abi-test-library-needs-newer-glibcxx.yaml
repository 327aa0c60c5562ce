about: The shared test library was built by GCC 13 and needs GLIBCXX_3.4.32, but the tests are linked by an older GCC against
  its own libstdc++. https://github.com/arrayfire/arrayfire/issues/3486
needs:
- gcc-13
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(arrays LANGUAGES CXX)
    option(AF_BUILD_TESTS "Build the tests" ON)
    add_library(af SHARED af.cpp)
    if(AF_BUILD_TESTS)
      add_subdirectory(test)
    endif()
  af.cpp: |
    int af_sum() { return 0; }
  test/CMakeLists.txt: |
    find_library(GTEST_LIBRARY gtest REQUIRED)
    function(make_test name)
      add_executable(test_${name} ${name}.cpp)
      target_link_libraries(test_${name} PRIVATE af ${GTEST_LIBRARY})
    endfunction()
    make_test(sum)
  test/sum.cpp: |
    int af_sum();
    int report(int);
    int main() { return report(af_sum()); }
  third_party/gtest.cpp: |
    #include <iostream>
    int report(int failed) { std::cout << failed << "\n"; return failed; }
  third_party/quiet.cpp: |
    #include <string>
    int report(int failed) { return std::string(failed, 'x').size(); }
setup: |
  mkdir -p ~/deps/lib
  cat > ~/build-gtest <<'END'
  # usage: COMPILER SOURCE RUNTIME; no run path is recorded, as in a distribution's package
  "$1" -c -fPIC "$2" -o ~/gtest.o
  gcc -shared ~/gtest.o "$3" -Wl,-soname,libgtest.so -o ~/deps/lib/libgtest.so
  END
cases:
  built-by-gcc-13:
    setup: |
      sh -e ~/build-gtest "$LAB"/gcc-13/bin/x86_64-conda-linux-gnu-g++ third_party/gtest.cpp "$LAB"/gcc-13/lib/libstdc++.so.6
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/deps
    then: cmake --build build && build/test/test_sum
    expect: block
    symptom: undefined reference to .*GLIBCXX_3\.4\.32
    names: GLIBCXX|libstdc\+\+|newer (gcc|compiler)
  fixed:
    setup: |
      sh -e ~/build-gtest g++ third_party/gtest.cpp -lstdc++
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/deps
    then: cmake --build build && build/test/test_sum
    expect: pass
  gcc-13-but-only-old-symbols:
    setup: |
      sh -e ~/build-gtest "$LAB"/gcc-13/bin/x86_64-conda-linux-gnu-g++ third_party/quiet.cpp "$LAB"/gcc-13/lib/libstdc++.so.6
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/deps
    then: cmake --build build && build/test/test_sum
    expect: pass
