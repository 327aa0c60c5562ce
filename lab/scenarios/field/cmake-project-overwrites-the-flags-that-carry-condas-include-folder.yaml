about: A conda environment hands its header folder to the compiler through CXXFLAGS. The project overwrites CMAKE_CXX_FLAGS, so a library
  that is installed only in the environment is found but its headers are not. https://github.com/bitextor/bitextor/pull/188
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(aligner CXX)
    set(CMAKE_CXX_FLAGS "-Wall")
    find_library(SEGMENT_LIBRARY segment)
    add_executable(aligner main.cpp)
    target_link_libraries(aligner ${SEGMENT_LIBRARY})
  main.cpp: |
    #include <segment/words.h>
    int main() { return count_words(""); }
  env/include/segment/words.h: |
    int count_words(const char*);
setup: |
  mkdir -p env/lib env/conda-meta
  echo 'int count_words(const char*) { return 0; }' | g++ -x c++ -shared -fPIC - -o env/lib/libsegment.so
cases:
  flags-overwritten:
    env:
      CONDA_PREFIX: $PROJECT/env
      CMAKE_PREFIX_PATH: $PROJECT/env
      CXXFLAGS: -O2 -isystem $PROJECT/env/include
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: 'segment/words\.h: No such file'
    names: words\.h|CXX_?FLAGS|env/include
  flags-appended:
    env:
      CONDA_PREFIX: $PROJECT/env
      CMAKE_PREFIX_PATH: $PROJECT/env
      CXXFLAGS: -O2 -isystem $PROJECT/env/include
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(aligner CXX)
        set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -Wall")
        find_library(SEGMENT_LIBRARY segment)
        add_executable(aligner main.cpp)
        target_link_libraries(aligner ${SEGMENT_LIBRARY})
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  headers-also-on-cpath:
    env:
      CONDA_PREFIX: $PROJECT/env
      CMAKE_PREFIX_PATH: $PROJECT/env
      CXXFLAGS: -O2 -isystem $PROJECT/env/include
      CPATH: $PROJECT/env/include
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
