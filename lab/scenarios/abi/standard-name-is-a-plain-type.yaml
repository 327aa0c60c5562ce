about: The only standard name in the interface stands for a plain type, which is the same on both sides.
needs:
- debian
cases:
  streamsize:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX)
        set(CMAKE_CXX_STANDARD 17)
        add_executable(app main.cpp)
        add_library(s STATIC lib/s.cpp)
        target_link_libraries(app s)
        target_compile_options(app PRIVATE -stdlib=libc++)
        target_link_options(app PRIVATE -stdlib=libc++)
      s.h: |
        #include <ios>
        int skip(std::streamsize n);
      lib/s.cpp: |
        #include "../s.h"
        int skip(std::streamsize n) { return 0; }
      main.cpp: |
        #include "s.h"
        int main() { return skip(0); }
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-14
    then: cmake --build build && build/app
    expect: pass
  trait:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX)
        set(CMAKE_CXX_STANDARD 17)
        add_executable(app main.cpp)
        add_library(s STATIC lib/s.cpp)
        target_link_libraries(app s)
        target_compile_options(app PRIVATE -stdlib=libc++)
        target_link_options(app PRIVATE -stdlib=libc++)
      s.h: |
        #include <type_traits>
        int put(std::make_unsigned<int>::type n);
      lib/s.cpp: |
        #include "../s.h"
        int put(std::make_unsigned<int>::type n) { return 0; }
      main.cpp: |
        #include "s.h"
        int main() { return put(0); }
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-14
    then: cmake --build build && build/app
    expect: pass
  const-pointer:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX)
        set(CMAKE_CXX_STANDARD 17)
        add_executable(app main.cpp)
        add_library(s STATIC lib/s.cpp)
        target_link_libraries(app s)
        target_compile_definitions(app PRIVATE _GLIBCXX_USE_CXX11_ABI=0)
      s.h: |
        #include <string>
        int len(std::string::const_pointer s);
      lib/s.cpp: |
        #include "../s.h"
        int len(std::string::const_pointer s) { return 0; }
      main.cpp: |
        #include "s.h"
        int main() { return len("a"); }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
