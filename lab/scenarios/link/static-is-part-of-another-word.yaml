about: An exported function has "static" inside its name or the name of a parameter. It calls zlib, which is not linked.
needs:
- debian
cases:
  parameter:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_executable(a a.c)
      a.c: |
        #include <zlib.h>
        const char* version(int is_static){ return zlibVersion(); }
        int main(){return 0;}
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: block
    symptom: undefined reference
    names: zlib|-lz
  name:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_executable(a a.c)
      a.c: |
        #include <zlib.h>
        const char* static_version(void){ return zlibVersion(); }
        int main(){return 0;}
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: block
    symptom: undefined reference
    names: zlib|-lz
