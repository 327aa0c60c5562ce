about: The project is built with clang and libc++, while a packaged C++ dependency was built by gcc with libstdc++. https://github.com/Project-OSRM/osrm-backend/issues/1046
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    project(client CXX)
    find_library(DEP_LIBRARY options REQUIRED)
    find_path(DEP_INCLUDE_DIR options.h REQUIRED)
    add_executable(app main.cpp)
    target_include_directories(app PRIVATE ${DEP_INCLUDE_DIR})
    target_link_libraries(app PRIVATE ${DEP_LIBRARY})
  prefix/include/options.h: |
    #include <string>
    namespace opt { int parse(const std::string& line); }
  dep.cpp: |
    #include "options.h"
    int opt::parse(const std::string& line) { return line.empty(); }
  main.cpp: |
    #include "options.h"
    int main() { return opt::parse("--fast"); }
cases:
  libcxx-against-libstdcxx:
    setup: |
      mkdir -p prefix/lib
      g++ -shared -fPIC -Iprefix/include dep.cpp -o prefix/lib/liboptions.so
      rm dep.cpp
    env:
      CXX: clang++-14
      CXXFLAGS: -stdlib=libc++
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/prefix
    then: cmake --build build && build/app
    expect: block
    symptom: undefined reference to .opt::parse.*std::__1
    names: libc\+\+|libstdc\+\+|stdlib
  dependency-rebuilt-with-libcxx:
    setup: |
      mkdir -p prefix/lib
      clang++-14 -stdlib=libc++ -shared -fPIC -Iprefix/include dep.cpp -o prefix/lib/liboptions.so
      rm dep.cpp
    env:
      CXX: clang++-14
      CXXFLAGS: -stdlib=libc++
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/prefix
    then: cmake --build build && build/app
    expect: pass
  clang-with-libstdcxx:
    setup: |
      mkdir -p prefix/lib
      g++ -shared -fPIC -Iprefix/include dep.cpp -o prefix/lib/liboptions.so
      rm dep.cpp
    env:
      CXX: clang++-14
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/prefix
    then: cmake --build build && build/app
    expect: pass
