about: An installed static library holds position-dependent code and the compiler links executables as PIE. The
  user turns on PIC for the program, which does nothing for the archive. https://github.com/fmtlib/fmt/issues/4366
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    set(progname solver)
    project(${progname} CXX)
    set(TXT_PREFIX /usr/local CACHE PATH "Where the formatting library is installed")
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
    add_executable(${progname} main.cpp)
    target_compile_options(${progname} PUBLIC -fPIC)
    target_include_directories(${progname} PRIVATE ${TXT_PREFIX}/include)
    target_link_libraries(${progname} ${TXT_PREFIX}/lib64/libtxt.a)
  main.cpp: |
    #include <txt.h>
    int main() { return txt::digits(2)[1] != '1'; }
cases:
  pic-on-the-wrong-side:
    setup: |
      mkdir -p ~/local/include ~/local/lib64
      echo 'namespace txt { const char* digits(int base); }' > ~/local/include/txt.h
      echo 'namespace txt { const char* digits(int base) { return base == 2 ? "01" : "0123456789"; } }' > ~/format.cc
      g++ -fno-pie -c ~/format.cc -o ~/format.cc.o
      ar rcs ~/local/lib64/libtxt.a ~/format.cc.o
    command: cmake -S . -B build -DTXT_PREFIX=$HOME/local
    then: cmake --build build
    expect: block
    symptom: can not be used when making a PIE object
    names: \bPI[CE]\b|fPI[CE]|position.independent
  fixed:
    setup: |
      mkdir -p ~/local/include ~/local/lib64
      echo 'namespace txt { const char* digits(int base); }' > ~/local/include/txt.h
      echo 'namespace txt { const char* digits(int base) { return base == 2 ? "01" : "0123456789"; } }' > ~/format.cc
      g++ -fPIC -c ~/format.cc -o ~/format.cc.o
      ar rcs ~/local/lib64/libtxt.a ~/format.cc.o
    command: cmake -S . -B build -DTXT_PREFIX=$HOME/local
    then: cmake --build build && build/solver
    expect: pass
  linked-without-pie:
    setup: |
      mkdir -p ~/local/include ~/local/lib64
      echo 'namespace txt { const char* digits(int base); }' > ~/local/include/txt.h
      echo 'namespace txt { const char* digits(int base) { return base == 2 ? "01" : "0123456789"; } }' > ~/format.cc
      g++ -fno-pie -c ~/format.cc -o ~/format.cc.o
      ar rcs ~/local/lib64/libtxt.a ~/format.cc.o
    command: cmake -S . -B build -DTXT_PREFIX=$HOME/local -DCMAKE_EXE_LINKER_FLAGS=-no-pie
    then: cmake --build build && build/solver
    expect: pass
