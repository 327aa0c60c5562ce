about: Code for libc++ is linked with libstdc++, and only a signature shows that it uses a string.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(demo CXX)
    add_executable(app main.cpp)
    target_compile_options(app PRIVATE -stdlib=libc++)
  main.cpp: |
    #include <string>
    std::string greeting() { return "hello"; }
    int main() { return greeting().empty(); }
cases:
  returned:
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-14
    then: cmake --build build
    expect: block
    symptom: undefined reference to .std::__1
    names: -stdlib
  linked:
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-14 -DCMAKE_EXE_LINKER_FLAGS=-stdlib=libc++
    then: cmake --build build
    expect: pass
  never-called:
    files:
      main.cpp: |
        #include <string>
        inline std::string greeting() { return "hello"; }
        int main() {}
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-14
    then: cmake --build build
    expect: pass
