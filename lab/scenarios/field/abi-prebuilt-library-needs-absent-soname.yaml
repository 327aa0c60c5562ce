about: A prebuilt tensor library needs a bundled runtime with a hashed soname, which was left behind when the library was
  copied, so linking a program against it fails. https://github.com/pytorch/pytorch/issues/48167
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(detect CXX)
    include(cmake/Platform.cmake)
    find_library(TENSOR_LIBRARY tensor HINTS ${SDK} PATH_SUFFIXES lib REQUIRED)
    add_executable(detect main.cpp)
    target_link_libraries(detect PRIVATE ${TENSOR_LIBRARY})
  main.cpp: |
    extern "C" int tensor_init();
    int main() { return tensor_init(); }
  cmake/Platform.cmake: |
    include(CheckIncludeFileCXX)
    check_include_file_cxx(sys/mman.h HAVE_SYS_MMAN_H)
    if(HAVE_SYS_MMAN_H)
      add_definitions(-DHAVE_SYS_MMAN_H=1)
    endif()
    find_package(Tracy CONFIG QUIET)
    if(Tracy_FOUND)
      link_libraries(Tracy::TracyClient)
    endif()
cases:
  runtime-left-behind:
    setup: |
      mkdir -p ~/sdk/lib ~/bundle; cd ~/bundle; echo 'int par_start(void) { return 0; }' | gcc -xc -shared -fPIC - -Wl,-soname,libpar-7c85b1e2.so.1 -o libpar-7c85b1e2.so.1
      echo 'int par_start(void); int tensor_init(void) { return par_start(); }' | gcc -shared -fPIC -xc - -xnone libpar-7c85b1e2.so.1 -Wl,-soname,libtensor.so -Wl,-rpath,'$ORIGIN' -o ~/sdk/lib/libtensor.so
      rm libpar-7c85b1e2.so.1
    command: cmake -S . -B build -DSDK=$HOME/sdk
    then: cmake --build build && build/detect
    expect: block
    symptom: needed by .*not found
    names: libpar
  runtime-beside-it:
    setup: |
      mkdir -p ~/sdk/lib ~/bundle; cd ~/bundle; echo 'int par_start(void) { return 0; }' | gcc -xc -shared -fPIC - -Wl,-soname,libpar-7c85b1e2.so.1 -o libpar-7c85b1e2.so.1
      echo 'int par_start(void); int tensor_init(void) { return par_start(); }' | gcc -shared -fPIC -xc - -xnone libpar-7c85b1e2.so.1 -Wl,-soname,libtensor.so -Wl,-rpath,'$ORIGIN' -o ~/sdk/lib/libtensor.so
      mv libpar-7c85b1e2.so.1 ~/sdk/lib
    command: cmake -S . -B build -DSDK=$HOME/sdk
    then: cmake --build build && build/detect
    expect: pass
  found-by-the-librarys-runpath:
    setup: |
      mkdir -p ~/sdk/lib ~/bundle; cd ~/bundle; echo 'int par_start(void) { return 0; }' | gcc -xc -shared -fPIC - -Wl,-soname,libpar-7c85b1e2.so.1 -o libpar-7c85b1e2.so.1
      echo 'int par_start(void); int tensor_init(void) { return par_start(); }' | gcc -shared -fPIC -xc - -xnone libpar-7c85b1e2.so.1 -Wl,-soname,libtensor.so -Wl,-rpath,'$ORIGIN/../../bundle' -o ~/sdk/lib/libtensor.so
      true
    command: cmake -S . -B build -DSDK=$HOME/sdk
    then: cmake --build build && build/detect
    expect: pass
  found-by-library-path:
    setup: |
      mkdir -p ~/sdk/lib ~/bundle; cd ~/bundle; echo 'int par_start(void) { return 0; }' | gcc -xc -shared -fPIC - -Wl,-soname,libpar-7c85b1e2.so.1 -o libpar-7c85b1e2.so.1
      echo 'int par_start(void); int tensor_init(void) { return par_start(); }' | gcc -shared -fPIC -xc - -xnone libpar-7c85b1e2.so.1 -Wl,-soname,libtensor.so -Wl,-rpath,'$ORIGIN' -o ~/sdk/lib/libtensor.so
      true
    env:
      LD_LIBRARY_PATH: $HOME/bundle
    command: cmake -S . -B build -DSDK=$HOME/sdk
    then: cmake --build build && build/detect
    expect: pass
