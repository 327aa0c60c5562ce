about: Option files and wrapper scripts whose words are harmless.
needs:
- debian
cases:
  standard-in-a-response-file-is-cmakes-default:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(app main.cpp)
        target_compile_features(app PRIVATE cxx_std_17)
      a.rsp: |
        -std=c++11
      main.cpp: |
        #include <optional>
        int main(){ std::optional<int> o=0; return *o;}
    command: cmake -S . -B build -DCMAKE_CXX_FLAGS=@$PROJECT/a.rsp
    then: cmake --build build
    expect: pass
  standard-in-a-clang-config-is-cmakes-default:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(app main.cpp)
        target_compile_features(app PRIVATE cxx_std_17)
      a.cfg: |
        -std=c++20
      main.cpp: |
        #include <span>
        int main(){ std::span<int> o; return o.size();}
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-14 "-DCMAKE_CXX_FLAGS=--config $PROJECT/a.cfg"
    then: cmake --build build
    expect: pass
  wrapper-appends-option-with-a-file-value:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(app main.cpp)
      main.cpp: |
        #include <string>
        #include <cstdio>
        int main() { std::string s = "hi"; std::puts(s.c_str()); }
      tools/cxx: |
        #!/bin/sh
        exec clang++-16 "$@" --config $(dirname "$0")/a.cfg
      inc/x.h: |
        #define X 1
      tools/a.cfg: |
        -O1
    setup: |
      chmod +x tools/*
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=$PROJECT/tools/cxx
    then: cmake --build build
    expect: pass
  linker-response-file-has-option-with-a-file-value:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c f.c)
        target_link_libraries(app -Wl,@${CMAKE_SOURCE_DIR}/l.rsp)
      main.c: |
        int f(void);
        int main(void) { return f() - 1; }
      f.c: |
        int counter;
        int f(void) { return ++counter; }
      x.txt: |
        main
    setup: echo "--export-dynamic-symbol-list $PWD/x.txt" > l.rsp; echo "{main;};" > x.txt
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
