about: A C++ archive has .text.* sections for its inline functions only. The called code has fixed addresses and is kept.
needs:
- debian
cases:
  pie:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_executable(app app.cpp)
        target_link_libraries(app ${CMAKE_SOURCE_DIR}/libdep.a -Wl,--gc-sections)
      dep.cpp: |
        #include <string>
        #include <cstdio>
        int greet(int n) { std::string s = std::to_string(n); return printf("hi %s", s.c_str()); }
      app.cpp: |
        int greet(int);
        int main(int n, char**) { return greet(n); }
    command: cmake -S . -B build
    then: cmake --build build
    setup: g++ -O2 -fno-pie -c dep.cpp && ar rc libdep.a dep.o
    expect: block
    symptom: recompile with -fPIE
    names: PIC|PIE
