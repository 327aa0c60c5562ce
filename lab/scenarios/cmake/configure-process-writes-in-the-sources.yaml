about: execute_process makes or repairs a file of the sources.
needs:
- cmake-4
cases:
  bash-cd:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        execute_process(COMMAND bash -c "cd ${CMAKE_SOURCE_DIR}/third && make")
        add_executable(app main.cpp)
        target_include_directories(app PRIVATE third/include)
      main.cpp: |
        #include "t.h"
        int main(){return 0;}
      third/Makefile: "all:\n\tmkdir -p include; touch include/t.h; ar rc libt.a\n"
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  relative-C:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        execute_process(COMMAND make -C third)
        add_executable(app main.cpp)
        target_include_directories(app PRIVATE third/include)
      main.cpp: |
        #include "t.h"
        int main(){return 0;}
      third/Makefile: "all:\n\tmkdir -p include; touch include/t.h; ar rc libt.a\n"
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  script-with-captured-output:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        execute_process(COMMAND sh ${CMAKE_SOURCE_DIR}/scripts/prep.sh OUTPUT_VARIABLE o)
        add_executable(app main.cpp)
        target_include_directories(app PRIVATE third/include)
      main.cpp: |
        #include "t.h"
        int main(){return 0;}
      scripts/lib.sh: |
        prep() { make -C third; }
      scripts/prep.sh: |
        cd "$(dirname "$0")/.."; . scripts/lib.sh; prep
      third/Makefile: "all:\n\tmkdir -p include; touch include/t.h; ar rc libt.a\n"
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  script-patches-a-subproject:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        execute_process(COMMAND sh ${CMAKE_SOURCE_DIR}/fix.sh WORKING_DIRECTORY ${CMAKE_SOURCE_DIR})
        add_subdirectory(third)
        add_executable(app main.cpp)
      fix.sh: |
        sed -i s/2.8/3.10/ third/CMakeLists.txt
      main.cpp: |
        int main(){return 0;}
      third/CMakeLists.txt: |
        cmake_minimum_required(VERSION 2.8)
    command: $LAB/cmake-4/bin/cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
