about: The project adds -stdlib=libc++ for every Clang. This Clang has no libc++ headers; the setup makes such an install from the lab's
  Clang 16. https://github.com/flightaware/cpptcl/issues/6
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(scriptbind CXX)
    set(OPTS -Wall)
    if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
      list(APPEND OPTS -stdlib=libc++ -Wno-padded)
    endif()
    list(APPEND OPTS -std=c++14)
    add_compile_options(${OPTS})
    add_library(scriptbind SHARED bind.cc)
  bind.cc: |
    #include "bind.h"
    int count(const int* a, const int* b) { return std::distance(a, b); }
  bind.h: |
    #include <iterator>
    int count(const int*, const int*);
setup: |
  # A Clang install whose header search cannot see the machine's libc++ 14.
  t=$PROJECT/../clang; r=$t/sysroot; mkdir -p $t/bin $r/usr/include/c++
  for e in /usr/include/*; do [ $e = /usr/include/c++ ] || ln -s $e $r/usr/include/; done
  ln -s /usr/include/c++/12 $r/usr/include/c++/12
  for d in lib lib64; do ln -s /$d $r/$d; done
  mkdir -p $r/usr/lib/gcc/x86_64-linux-gnu/12
  ln -s /usr/lib/x86_64-linux-gnu $r/usr/lib/
  for e in /usr/lib/gcc/x86_64-linux-gnu/12/*; do ln -s $(readlink -f $e) $r/usr/lib/gcc/x86_64-linux-gnu/12/${e##*/}; done
  cp /usr/lib/llvm-16/bin/clang $t/bin/clang; ln -s clang $t/bin/clang++
  printf '%s\n' --sysroot=$r -resource-dir=$(clang-16 -print-resource-dir) > $t/bin/clang++.cfg
cases:
  failing:
    command: cmake -S . -B build
    then: cmake --build build
    env:
      CXX: $PROJECT/../clang/bin/clang++
    expect: block
    symptom: '''iterator'' file not found'
    names: libc\+\+|stdlib
  fixed:
    command: cmake -S . -B build
    then: cmake --build build
    env:
      CXX: $PROJECT/../clang/bin/clang++
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.5)
        project(scriptbind CXX)
        set(OPTS -Wall)
        if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
          list(APPEND OPTS -Wno-padded)
        endif()
        list(APPEND OPTS -std=c++14)
        add_compile_options(${OPTS})
        add_library(scriptbind SHARED bind.cc)
    expect: pass
  gcc-never-gets-the-flag:
    command: cmake -S . -B build
    then: cmake --build build
    env:
      CXX: g++-12
    expect: pass
