about: With Clang the project switches to libc++, while the installed unit-test library was built with libstdc++ and takes std::string. https://github.com/BartVandewoestyne/oaconvert/issues/133
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(airmap CXX)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
      set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -std=c++11 -stdlib=libc++")
    endif()
    add_library(airmap STATIC src/zone.cpp)
    add_subdirectory(test)
  src/zone.cpp: |
    int zones() { return 0; }
  test/CMakeLists.txt: |
    find_path(SUITE_INCLUDE_DIR suite/Suite.h)
    find_library(SUITE_LIBRARY suite)
    include_directories(${SUITE_INCLUDE_DIR})
    add_executable(MainTest MainTest.cpp)
    target_link_libraries(MainTest airmap ${SUITE_LIBRARY})
  test/MainTest.cpp: |
    #include <suite/Suite.h>
    int zones();
    int main() { suite::Suite s("zones"); return s.failures + zones(); }
setup: |
  p=$HOME/usr; mkdir -p $p/include/suite $p/lib
  printf '#include <string>\nnamespace suite { struct Suite { explicit Suite(std::string); int failures; }; }\n' > $p/include/suite/Suite.h
  echo 'suite::Suite::Suite(std::string n) : failures(n.empty()) {}' | g++ -xc++ -include $p/include/suite/Suite.h -shared -fPIC - -o $p/lib/libsuite.so
cases:
  clang:
    env:
      CXX: clang++-14
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/usr
    then: cmake --build build -j1 && build/test/MainTest
    expect: block
    symptom: undefined reference to .suite::Suite::Suite\(std::__1
    names: libc\+\+|libstdc\+\+|stdlib
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(airmap CXX)
        if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
          set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -std=c++11")
        endif()
        add_library(airmap STATIC src/zone.cpp)
        add_subdirectory(test)
    env:
      CXX: clang++-14
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/usr
    then: cmake --build build -j1 && build/test/MainTest
    expect: pass
  gcc:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/usr
    then: cmake --build build -j1 && build/test/MainTest
    expect: pass
