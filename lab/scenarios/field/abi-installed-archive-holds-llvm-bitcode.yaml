about: An installed static library was built by Clang with LTO, so it holds LLVM bitcode, not object code, and GCC's link
  cannot use it. https://github.com/InternationalColorConsortium/iccDEV/issues/814
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(profiledump LANGUAGES CXX)
    find_library(COLORPROF_LIB NAMES ColorProf-static REQUIRED)
    add_executable(profiledump main.cpp)
    target_link_libraries(profiledump PRIVATE ${COLORPROF_LIB})
  main.cpp: |
    int OpenProfile();
    int main() { return OpenProfile(); }
cases:
  bitcode:
    setup: |
      mkdir -p ~/prefix/lib && cd ~/prefix/lib
      echo 'int OpenProfile() { return 0; }' | clang++-14 -flto -xc++ -O2 -fPIC -c -o profile.o -
      llvm-ar-14 rcs libColorProf-static.a profile.o && rm profile.o
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/prefix
    then: cmake --build build && build/profiledump
    expect: block
    symptom: file format not recognized|undefined reference|LLVM gold plugin
    names: bitcode|LTO|LLVM IR
  fixed:
    setup: |
      mkdir -p ~/prefix/lib && cd ~/prefix/lib
      echo 'int OpenProfile() { return 0; }' | clang++-14 -xc++ -O2 -fPIC -c -o profile.o -
      llvm-ar-14 rcs libColorProf-static.a profile.o && rm profile.o
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/prefix
    then: cmake --build build && build/profiledump
    expect: pass
  linked-by-clang-with-lto:
    setup: |
      mkdir -p ~/prefix/lib && cd ~/prefix/lib
      echo 'int OpenProfile() { return 0; }' | clang++-14 -flto -xc++ -O2 -fPIC -c -o profile.o -
      llvm-ar-14 rcs libColorProf-static.a profile.o && rm profile.o
    env:
      CXX: clang++-14
      CXXFLAGS: -flto
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/prefix
    then: cmake --build build && build/profiledump
    expect: pass
