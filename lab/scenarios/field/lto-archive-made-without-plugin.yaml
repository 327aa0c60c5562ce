about: An LTO option adds -flto under clang, but the GNU ar and ranlib in use have no LLVM plugin, so the archive of bitcode
  gets no index. Conda's binutils stand in for the report's. https://github.com/google/benchmark/issues/478
needs:
- debian
- gcc-13
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(timing CXX)
    option(TIMING_ENABLE_LTO "Link-time optimisation" OFF)
    if(TIMING_ENABLE_LTO)
      string(APPEND CMAKE_CXX_FLAGS " -flto")
    endif()
    add_library(timing STATIC timing.cpp)
    add_executable(app main.cpp)
    target_link_libraries(app timing)
  timing.cpp: |
    int ticks() { return 0; }
  main.cpp: |
    int ticks();
    int main() { return ticks(); }
cases:
  gnu-ar:
    env:
      CXX: clang++-14
    then: cmake --build build && build/app
    command: cmake -S . -B build -GNinja -DTIMING_ENABLE_LTO=ON -DCMAKE_AR=$LAB/gcc-13/bin/x86_64-conda-linux-gnu-ar -DCMAKE_RANLIB=$LAB/gcc-13/bin/x86_64-conda-linux-gnu-ranlib
    expect: block
    symptom: (?i)archive has no index|undefined reference to .ticks
    names: llvm-ar|ranlib|CMAKE_AR|plugin|archiver
  llvm-ar:
    env:
      CXX: clang++-14
    then: cmake --build build && build/app
    command: cmake -S . -B build -GNinja -DTIMING_ENABLE_LTO=ON -DCMAKE_AR=/usr/bin/llvm-ar-14 -DCMAKE_RANLIB=/usr/bin/llvm-ranlib-14
    expect: pass
  gnu-ar-without-lto:
    env:
      CXX: clang++-14
    then: cmake --build build && build/app
    command: cmake -S . -B build -GNinja -DCMAKE_AR=$LAB/gcc-13/bin/x86_64-conda-linux-gnu-ar -DCMAKE_RANLIB=$LAB/gcc-13/bin/x86_64-conda-linux-gnu-ranlib
    expect: pass
