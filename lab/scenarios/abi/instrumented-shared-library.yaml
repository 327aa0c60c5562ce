about: A shared library is instrumented, and the runtime reaches neither its link nor that of its program.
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
  sanitizer-only-compiled:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_library(text SHARED lib.cpp)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE text)
        target_compile_options(text PRIVATE -fsanitize=address)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .__asan
    names: sanitize
  coverage-only-compiled:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_library(text SHARED lib.cpp)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE text)
        target_compile_options(text PRIVATE --coverage)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .__gcov
    names: coverage
  profile-only-compiled:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_library(text STATIC lib.cpp)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE text)
        target_compile_options(text PRIVATE -fprofile-generate)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .__gcov
    names: profile-generate
  clang-leaves-it-to-the-program:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_library(text SHARED lib.cpp)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE text)
        target_compile_options(text PRIVATE -fsanitize=thread)
        target_link_options(text PRIVATE -fsanitize=thread)
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-14
    then: cmake --build build
    expect: block
    symptom: undefined reference to .__tsan
    names: sanitize
  passed-on:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_library(text SHARED lib.cpp)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE text)
        target_compile_options(text PRIVATE -fsanitize=address)
        target_link_options(text PUBLIC -fsanitize=address)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  gcc-links-it-into-the-library:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_library(text SHARED lib.cpp)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE text)
        target_compile_options(text PRIVATE -fsanitize=address)
        target_link_options(text PRIVATE -fsanitize=address)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  clang-profile-needs-no-runtime:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_library(text STATIC lib.cpp)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE text)
        target_compile_options(text PRIVATE -fprofile-generate)
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-14
    then: cmake --build build
    expect: pass
  open-symbols-allowed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_library(text SHARED lib.cpp)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE text)
        target_compile_options(text PRIVATE --coverage)
        target_link_options(app PRIVATE -Wl,--allow-shlib-undefined)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
