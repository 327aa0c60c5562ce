about: The second configure names the same toolchain file by a path that differs only in a symbolic link.
needs:
- debian
files:
  CMakeLists.txt: |+
    cmake_minimum_required(VERSION 3.16)
    project(demo CXX)
    add_executable(app main.cpp)

  main.cpp: |
    int main() { return 0; }
cases:
  linked-sdk-folder:
    files:
      cmake/gcc.cmake: |
        set(CMAKE_CXX_COMPILER g++)
    setup: |
      ln -s cmake sdk
      cmake -S . -B build -DCMAKE_TOOLCHAIN_FILE=$PROJECT/sdk/gcc.cmake
    command: cmake -S . -B build -DCMAKE_TOOLCHAIN_FILE=$PROJECT/cmake/gcc.cmake
    then: cmake --build build
    expect: pass
  linked-workspace:
    files:
      cmake/gcc.cmake: |
        set(CMAKE_CXX_COMPILER g++)
        set(SDK_READY ON)
    setup: |
      ln -s $PROJECT ../ws
      cd ../ws
      cmake -S . -B build -DCMAKE_TOOLCHAIN_FILE=cmake/gcc.cmake
    command: cmake -S . -B build -DCMAKE_TOOLCHAIN_FILE=cmake/gcc.cmake
    then: cmake --build build
    expect: pass
