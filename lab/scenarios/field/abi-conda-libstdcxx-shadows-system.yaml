about: LD_LIBRARY_PATH holds the lib folder of an Anaconda whose libstdc++ is older than the system tools need, so the system
  cmake does not start. https://github.com/skokec/DAU-ConvNet/issues/6
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(dau LANGUAGES CXX)
    add_executable(dau main.cpp)
  main.cpp: |
    #include <iostream>
    int main() { std::cout << "ok\n"; }
setup: |
  mkdir -p ~/anaconda3/lib ~/anaconda3/conda-meta
  { echo 'GLIBCXX_3.4 { global: *; };'
    for n in $(seq 1 28); do echo "GLIBCXX_3.4.$n { };"; done
    echo 'CXXABI_1.3 { };'
    for n in $(seq 1 12); do echo "CXXABI_1.3.$n { };"; done; } > ~/old.map
  echo 'int old_runtime;' | gcc -xc -shared -fPIC -Wl,-soname,libstdc++.so.6,--version-script=$HOME/old.map -o ~/anaconda3/lib/libstdc++.so.6.0.28 -
  ln -s libstdc++.so.6.0.28 ~/anaconda3/lib/libstdc++.so.6
cases:
  old-anaconda:
    env:
      LD_LIBRARY_PATH: $HOME/anaconda3/lib
    command: cmake -S . -B build
    then: cmake --build build && build/dau
    expect: block
    symptom: GLIBCXX_3\.4\.\d+. not found
    names: GLIBCXX|libstdc\+\+|LD_LIBRARY_PATH
  fixed:
    command: cmake -S . -B build
    then: cmake --build build && build/dau
    expect: pass
  updated-anaconda:
    env:
      LD_LIBRARY_PATH: $HOME/anaconda3/lib
    setup: |
      rm ~/anaconda3/lib/libstdc++*
      cp -L "$(g++ -print-file-name=libstdc++.so.6)" ~/anaconda3/lib/libstdc++.so.6
    command: cmake -S . -B build
    then: cmake --build build && build/dau
    expect: pass
