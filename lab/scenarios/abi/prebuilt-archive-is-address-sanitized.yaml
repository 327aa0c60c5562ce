about: a prebuilt archive is instrumented by ASan and the executable does not link the runtime.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    project(demo CXX)
    include_directories(sdk/include)
    add_executable(app main.cc)
    target_link_directories(app PRIVATE sdk/lib)
    target_link_libraries(app PRIVATE sdk)
  sdk/include/sdk.h: |
    int get(int*);
  sdk/src.cc: |
    #include "include/sdk.h"
    int get(int* p) { return *p; }
  main.cc: |
    #include <sdk.h>
    int main() { int z = 0; return get(&z); }
setup: |
  mkdir -p sdk/lib; g++ -fsanitize=address -c sdk/src.cc -o ~/s.o; rm -f sdk/lib/libsdk.a; ar rcs sdk/lib/libsdk.a ~/s.o
cases:
  plain:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference.*__asan
    names: (?i)asan|sanitiz
  sanitized:
    command: cmake -S . -B build -DCMAKE_CXX_FLAGS=-fsanitize=address
    then: cmake --build build
    expect: pass
  link-flag-only:
    env:
      LDFLAGS: -fsanitize=address
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
