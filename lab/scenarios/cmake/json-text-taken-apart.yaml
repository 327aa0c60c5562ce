about: The text that string(JSON GET) gives for an array or an object is taken apart with string commands. CMake writes a
  short array on one line, and a blank before a colon.
needs:
- debian
cases:
  array-flattened-into-a-list:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.19)
        project(demo C CXX)
        file(READ ${CMAKE_SOURCE_DIR}/p.json doc)
        string(JSON s GET "${doc}" sources)
        string(REGEX REPLACE "[][\" ]" "" s "${s}")
        string(REPLACE "," ";" s "${s}")
        add_executable(app ${s})
      main.cpp: |
        #include <string>
        #include <cstdio>
        int main() { std::string s = "hi"; std::puts(s.c_str()); }
      p.json: |
        {"sources": ["main.cpp", "u.cpp"], "flags": ["-Wall", "-O2"], "deps": {"m": "1.0"}, "n": null, "e": [], "big": 20000000000000000000}
      u.cpp: |
        int u(){return 0;}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  object-matched-for-a-key:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.19)
        project(demo C CXX)
        file(READ ${CMAKE_SOURCE_DIR}/p.json doc)
        string(JSON s GET "${doc}" deps)
        if(NOT s MATCHES "\"m\" : ")
        message(FATAL_ERROR "no m")
        endif()
        add_executable(app main.cpp)
      main.cpp: |
        #include <string>
        #include <cstdio>
        int main() { std::string s = "hi"; std::puts(s.c_str()); }
      p.json: |
        {"sources": ["main.cpp", "u.cpp"], "flags": ["-Wall", "-O2"], "deps": {"m": "1.0"}, "n": null, "e": [], "big": 20000000000000000000}
      u.cpp: |
        int u(){return 0;}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
