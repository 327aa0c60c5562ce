about: The parameter is a plain character, pointer or size, so the symbol does not depend on how the library is configured.
cases:
  debug-size-type:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_library(core SHARED core.cpp)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE core)
        target_compile_definitions(app PRIVATE _GLIBCXX_DEBUG)
      core.h: |
        #include <vector>
        int grow(std::vector<int>::size_type n);
      core.cpp: |
        #include "core.h"
        int grow(std::vector<int>::size_type) { return 0; }
      main.cpp: |
        #include "core.h"
        int main() { return grow(1); }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  old-value-type:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_library(core SHARED core.cpp)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE core)
        target_compile_definitions(core PRIVATE _GLIBCXX_USE_CXX11_ABI=0)
      core.h: |
        #include <string>
        int work(std::string::value_type c);
      core.cpp: |
        #include "core.h"
        int work(std::string::value_type) { return 0; }
      main.cpp: |
        #include "core.h"
        int main() { return work('a'); }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  old-own-string:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_library(core SHARED core.cpp)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE core)
        target_compile_definitions(core PRIVATE _GLIBCXX_USE_CXX11_ABI=0)
      core.h: |
        typedef const char* string;
        int work(string name);
      core.cpp: |
        #include "core.h"
        int work(string) { return 0; }
      main.cpp: |
        #include "core.h"
        int main() { return work("a"); }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
