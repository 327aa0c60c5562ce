about: An installed package includes the header of a dependency, or checks a flag, only after thousands of other lines.
needs: []
files:
  own/solver_backend.h: |
    #pragma once
setup: |
  mkdir -p ~/sdk/include/big && cd ~/sdk/include/big
  for part in $(seq 200); do echo "#include <big/part$part.h>"; seq -f "#define BIG_${part}_%g" 30 > part$part.h; done > parts.h
  printf '#include <big/parts.h>\n#include <big/%s_end.h>\n' all > all.h
  sed s/all_/checked_/ all.h > checked.h && sed s/all_/pic_/ all.h > pic.h
  echo '#include <solver_backend.h>' > all_end.h
  printf '#ifndef BIG_PRECISION\n#error choose a precision\n#endif\n' > checked_end.h
  printf '#ifdef __PIE__\n#error use -fPIC\n#endif\n' > pic_end.h
cases:
  dependency-absent:
    files:
      demo.cpp: |
        #include <big/all.h>
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_library(demo demo.cpp)
        target_include_directories(demo PRIVATE $ENV{HOME}/sdk/include)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: No such file
    names: solver_backend
  error-directive:
    files:
      demo.cpp: |
        #include <big/checked.h>
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_library(demo demo.cpp)
        target_include_directories(demo PRIVATE $ENV{HOME}/sdk/include)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: choose a precision
    names: precision
  folder-of-the-project-has-it:
    files:
      demo.cpp: |
        #include <big/all.h>
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_library(demo demo.cpp)
        target_include_directories(demo PRIVATE $ENV{HOME}/sdk/include)
        target_include_directories(demo PRIVATE own)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  generated:
    files:
      demo.cpp: |
        #include <big/all.h>
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_library(demo demo.cpp)
        target_include_directories(demo PRIVATE $ENV{HOME}/sdk/include)
        file(WRITE ${CMAKE_BINARY_DIR}/made/solver_backend.h "")
        target_include_directories(demo PRIVATE ${CMAKE_BINARY_DIR}/made)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  macro-given:
    files:
      demo.cpp: |
        #include <big/checked.h>
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_library(demo demo.cpp)
        target_include_directories(demo PRIVATE $ENV{HOME}/sdk/include)
        target_compile_definitions(demo PRIVATE "BIG_PRECISION(x)=x")
        target_compile_options(demo PRIVATE "-DBIG_PRECISION(x)=x")
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  asks-for-pic:
    files:
      demo.cpp: |
        #include <big/pic.h>
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_library(demo demo.cpp)
        target_include_directories(demo PRIVATE $ENV{HOME}/sdk/include)
        set_target_properties(demo PROPERTIES POSITION_INDEPENDENT_CODE ON)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
