about: The user adds -static to the flags, and find_library hands the link the shared flavour of a dependency. https://github.com/SChernykh/p2pool/issues/301
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(pool LANGUAGES CXX)
    option(STATIC_BINARY "Build a static binary" OFF)
    if(STATIC_BINARY)
      find_library(MQ_LIBRARY NAMES libmq.a)
    else()
      find_library(MQ_LIBRARY NAMES mq libmq.a)
    endif()
    set(LIBS ${LIBS} pthread)
    add_executable(${CMAKE_PROJECT_NAME} src/main.cpp)
    target_link_libraries(${CMAKE_PROJECT_NAME} debug ${MQ_LIBRARY} optimized ${MQ_LIBRARY} ${LIBS})
  src/main.cpp: |
    extern "C" int mq_start();
    int main() { return mq_start(); }
setup: |
  mkdir -p ~/prefix/lib && cd ~/prefix/lib
  echo 'int mq_start(void) { return 0; }' | gcc -xc -c -fPIC -o mq.o -
  ar rcs libmq.a mq.o && gcc -shared -Wl,-soname,libmq.so -o libmq.so mq.o && rm mq.o
cases:
  static:
    env:
      CXXFLAGS: -O3 -static
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/prefix
    then: cmake --build build && build/pool
    expect: block
    symptom: attempted static link of dynamic object
    names: -static\b|libmq\.so
  fixed:
    env:
      CXXFLAGS: -O3 -static
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/prefix -DSTATIC_BINARY=ON
    then: cmake --build build && build/pool
    expect: pass
  static-runtime-only:
    env:
      CXXFLAGS: -O3 -static-libgcc -static-libstdc++
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/prefix
    then: cmake --build build && build/pool
    expect: pass
