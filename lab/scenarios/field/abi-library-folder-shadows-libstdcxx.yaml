about: A maths library is found in a conda-style environment and its folder becomes the first -L. That folder also
  holds a libstdc++ older than the compiler's, which the link then takes; it lacks a routine that the newer compiler
  calls from noexcept functions. https://github.com/zdevito/ATen/issues/26
needs:
- gcc-13
- gcc-15
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(tensors CXX)
    find_library(MATH_LIBRARY fastmath)
    get_filename_component(MATH_FOLDER ${MATH_LIBRARY} DIRECTORY)
    add_executable(app main.cpp)
    target_link_libraries(app -L${MATH_FOLDER} fastmath)
  main.cpp: |
    #include <string>
    extern "C" int dot();
    int product() noexcept {
      try { return dot(); } catch (const std::string&) { return 1; }
    }
    int main() { return product(); }
setup: |
  mkdir -p ~/anaconda/lib; cd ~/anaconda/lib
  echo 'int dot(void) { return 0; }' | gcc -c -fPIC -xc - -o dot.o; ar rcs libfastmath.a dot.o; rm dot.o
  cp -L $LAB/gcc-13/lib/gcc/x86_64-conda-linux-gnu/13*/libstdc++.so.6 .; ln -s libstdc++.so.6 libstdc++.so
cases:
  older-runtime-in-the-folder:
    command: cmake -S . -B build
    then: cmake --build build
    expect: warn
    symptom: undefined reference to .__cxa_call_terminate
    names: libstdc\+\+|GLIBCXX
    env:
      CXX: $LAB/gcc-15/bin/g++
      CMAKE_PREFIX_PATH: $HOME/anaconda
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.13)
        project(tensors CXX)
        find_library(MATH_LIBRARY fastmath)
        get_filename_component(MATH_FOLDER ${MATH_LIBRARY} DIRECTORY)
        add_executable(app main.cpp)
        target_link_libraries(app ${MATH_LIBRARY})
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    env:
      CXX: $LAB/gcc-15/bin/g++
      CMAKE_PREFIX_PATH: $HOME/anaconda
  compiler-of-the-same-age:
    env:
      CXX: $LAB/gcc-13/bin/g++
      CMAKE_PREFIX_PATH: $HOME/anaconda
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
