about: The compiler was upgraded in place after an earlier release build. The unchanged objects in the build folder hold the older GCC's LTO bytecode. https://github.com/rr-debugger/rr/issues/2884
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(replayer CXX)
    if(CMAKE_BUILD_TYPE STREQUAL "Release")
      set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -flto")
    endif()
    add_executable(replayer src/main.cc src/Symbols.cc)
  src/main.cc: |
    int symbols();
    int main() { return symbols(); }
  src/Symbols.cc: |
    int symbols() { return 0; }
  history.sh: |
    # An earlier build, then a compiler upgrade under the same name, then an updated source file.
    mkdir $HOME/bin
    ln -s /usr/bin/g++-11 $HOME/bin/c++
    PATH=$HOME/bin:$PATH cmake -S . -B build -DCMAKE_BUILD_TYPE=$1
    cmake --build build
    ln -sf /usr/bin/g++-12 $HOME/bin/c++
    sleep 1
    echo '// updated' >> src/main.cc
cases:
  stale:
    setup: |
      sh -e history.sh Release
    env:
      PATH: $HOME/bin:$PATH
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build -j1 && build/replayer
    expect: block
    symptom: generated with LTO version
    names: LTO|bytecode|stale|compiler.*(changed|upgraded)
  fixed:
    setup: |
      sh -e history.sh Release
      rm -r build
    env:
      PATH: $HOME/bin:$PATH
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build -j1 && build/replayer
    expect: pass
  stale-without-lto:
    setup: |
      sh -e history.sh Debug
    env:
      PATH: $HOME/bin:$PATH
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Debug
    then: cmake --build build -j1 && build/replayer
    expect: pass
