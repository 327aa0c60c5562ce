about: 'From a comment in the thread: a compression library in a conda environment needs a newer libstdc++ symbol version than the one
  the link uses. https://github.com/ContinuumIO/anaconda-issues/issues/5191'
needs:
- debian
- gcc-15
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.12)
    project(blockstore CXX)
    find_path(SQUEEZE_INCLUDE_DIR squeeze.h)
    find_library(SQUEEZE_LIBRARY NAMES squeeze)
    add_library(store STATIC store.cc)
    if(SQUEEZE_LIBRARY AND SQUEEZE_INCLUDE_DIR)
      target_include_directories(store PRIVATE ${SQUEEZE_INCLUDE_DIR})
      target_link_libraries(store PUBLIC ${SQUEEZE_LIBRARY})
    endif()
    add_executable(storetool main.cc)
    target_link_libraries(storetool store)
  store.cc: |
    #include <squeeze.h>
    int put() { return squeeze(0); }
  main.cc: |
    int put();
    int main() { return put(); }
cases:
  failing:
    command: cmake -S . -B build
    then: cmake --build build
    env:
      CMAKE_PREFIX_PATH: $PROJECT/../env
    setup: |
      p=$PROJECT/../env; mkdir -p $p/{lib,include,conda-meta}
      echo 'int squeeze(int);' > $p/include/squeeze.h
      echo '#include <stdexcept>
      #include <iostream>
      int squeeze(int n) { if (n) std::cerr << n; return n; }' | $LAB/gcc-15/bin/g++ -x c++ - -O1 -shared -fPIC -c -o ../s.o
      $LAB/gcc-15/bin/x86_64-conda-linux-gnu-ld -shared ../s.o -soname libsqueeze.so -o $p/lib/libsqueeze.so $($LAB/gcc-15/bin/g++ -print-file-name=libstdc++.so)
      rm ../s.o
    expect: block
    symptom: undefined reference to .*@(GLIBCXX|CXXABI)
    names: GLIBCXX|CXXABI|libstdc\+\+
  fixed:
    command: cmake -S . -B build
    then: cmake --build build
    env:
      CMAKE_PREFIX_PATH: $PROJECT/../env
      CXX: $LAB/gcc-15/bin/g++
    setup: |
      p=$PROJECT/../env; mkdir -p $p/{lib,include,conda-meta}
      echo 'int squeeze(int);' > $p/include/squeeze.h
      echo '#include <stdexcept>
      #include <iostream>
      int squeeze(int n) { if (n) std::cerr << n; return n; }' | $LAB/gcc-15/bin/g++ -x c++ - -O1 -shared -fPIC -c -o ../s.o
      $LAB/gcc-15/bin/x86_64-conda-linux-gnu-ld -shared ../s.o -soname libsqueeze.so -o $p/lib/libsqueeze.so $($LAB/gcc-15/bin/g++ -print-file-name=libstdc++.so)
      rm ../s.o
    expect: pass
  new-compiler-but-only-old-symbols:
    command: cmake -S . -B build
    then: cmake --build build
    env:
      CMAKE_PREFIX_PATH: $PROJECT/../env
    setup: |
      p=$PROJECT/../env; mkdir -p $p/{lib,include,conda-meta}
      echo 'int squeeze(int);' > $p/include/squeeze.h
      echo '#include <stdexcept>
      int squeeze(int n) { if (n) throw std::runtime_error("bad"); return n; }' | $LAB/gcc-15/bin/g++ -x c++ - -O1 -shared -fPIC -c -o ../s.o
      $LAB/gcc-15/bin/x86_64-conda-linux-gnu-ld -shared ../s.o -soname libsqueeze.so -o $p/lib/libsqueeze.so $($LAB/gcc-15/bin/g++ -print-file-name=libstdc++.so)
      rm ../s.o
    expect: pass
