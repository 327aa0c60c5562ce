about: A source chooses the old string ABI in its first line, and the library that it calls has the new one.
files:
  lib.cpp: |
    #include <string>
    int counter;
    int measure(const std::string& s) { return s.size() + counter++; }
  main.cpp: |
    #include <string>
    int measure(const std::string&);
    int main() { return measure(""); }
cases:
  only-the-caller:
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_library(text STATIC lib.cpp)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE text)

      main.cpp: |
        #define _GLIBCXX_USE_CXX11_ABI 0
        #include <string>
        int measure(const std::string&);
        int main() { return measure(""); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .measure
    names: CXX11_ABI
  both:
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_library(text STATIC lib.cpp)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE text)

      lib.cpp: |
        #define _GLIBCXX_USE_CXX11_ABI 0
        #include <string>
        int counter;
        int measure(const std::string& s) { return s.size() + counter++; }
      main.cpp: |
        #define _GLIBCXX_USE_CXX11_ABI 0
        #include <string>
        int measure(const std::string&);
        int main() { return measure(""); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  a-default-that-the-flag-replaces:
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_library(text STATIC lib.cpp)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE text)

      main.cpp: |
        #ifndef _GLIBCXX_USE_CXX11_ABI
        #define _GLIBCXX_USE_CXX11_ABI 0
        #endif
        #include <string>
        int measure(const std::string&);
        int main() { return measure(""); }
    command: cmake -S . -B build -DCMAKE_CXX_FLAGS=-D_GLIBCXX_USE_CXX11_ABI=1
    then: cmake --build build
    expect: pass
  a-script-overrides-the-flag:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_library(text STATIC lib.cpp)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE text)
        target_compile_definitions(text PRIVATE _GLIBCXX_USE_CXX11_ABI=0)
      cxx: |
        #!/bin/sh
        test -n "$1" || exit 1
        exec g++ "$@" -U_GLIBCXX_USE_CXX11_ABI
    setup: chmod +x cxx
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=$PROJECT/cxx
    then: cmake --build build
    expect: pass
