about: An option takes effect although it stands after the one that it overrides, or after the libraries.
needs:
- debian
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
  pie-after-pic:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_library(text SHARED lib.cpp)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE text)
        target_compile_options(text PRIVATE -fPIE)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: recompile with -fPIC
    names: -fPIE
  pie-before-pic:
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_library(text SHARED lib.cpp)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE text)

    command: cmake -S . -B build -DCMAKE_CXX_FLAGS=-fPIE
    then: cmake --build build
    expect: pass
  pie-in-an-archive:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_library(text STATIC lib.cpp)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE text)
        target_compile_options(text PRIVATE -fPIE)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  static-after-a-shared-target:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_library(text SHARED lib.cpp)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE text)
        target_link_libraries(app PRIVATE -static)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: attempted static link
    names: -static
  static-after-an-archive:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_library(text STATIC lib.cpp)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE text)
        target_link_libraries(app PRIVATE -static)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  nostdlib-plus-plus-for-gcc-12:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_library(text STATIC lib.cpp)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE text)
        target_link_libraries(app PRIVATE -nostdlib++ stdc++)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: unrecognized command-line option
    names: nostdlib
  nostdlib-plus-plus-for-clang:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_library(text STATIC lib.cpp)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE text)
        target_link_libraries(app PRIVATE -nostdlib++ stdc++)
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-14
    then: cmake --build build
    expect: pass
