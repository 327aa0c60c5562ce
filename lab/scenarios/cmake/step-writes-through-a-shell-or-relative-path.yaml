about: A step makes a header or library in the sources, at a path that is not a whole absolute argument.
cases:
  sh-cd:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        add_executable(app main.cpp)
        target_include_directories(app PRIVATE third/include)
        add_custom_target(t COMMAND sh -c "cd ${CMAKE_SOURCE_DIR}/third && make" VERBATIM)
        add_dependencies(app t)
      main.cpp: |
        #include "t.h"
        int main(){return 0;}
      third/Makefile: "all:\n\tmkdir -p include; touch include/t.h\n"
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  bash-make:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        add_executable(app main.cpp)
        target_link_libraries(app ${CMAKE_SOURCE_DIR}/third/libt.a)
        add_custom_target(t COMMAND bash -c "make -C ${CMAKE_SOURCE_DIR}/third" VERBATIM)
        add_dependencies(app t)
      main.cpp: |
        int main(){return 0;}
      third/Makefile: "all:\n\tar rc libt.a\n"
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  sh-redirect:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        add_executable(app main.cpp)
        add_custom_target(t COMMAND sh -c "echo //v > ${CMAKE_SOURCE_DIR}/version.h" VERBATIM)
        add_dependencies(app t)
      main.cpp: |
        #include "version.h"
        int main(){return 0;}
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  attached-redirect:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        add_executable(app main.cpp)
        add_custom_target(t COMMAND echo "//v" >${CMAKE_SOURCE_DIR}/version.h)
        add_dependencies(app t)
      main.cpp: |
        #include "version.h"
        int main(){return 0;}
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  attached-C:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        add_executable(app main.cpp)
        target_include_directories(app PRIVATE third/include)
        add_custom_target(t COMMAND make -C${CMAKE_SOURCE_DIR}/third)
        add_dependencies(app t)
      main.cpp: |
        #include "t.h"
        int main(){return 0;}
      third/Makefile: "all:\n\tmkdir -p include; touch include/t.h\n"
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  attached-o:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        add_executable(app main.cpp)
        add_custom_target(t COMMAND cpp -P ${CMAKE_SOURCE_DIR}/v.in -o${CMAKE_SOURCE_DIR}/version.h)
        add_dependencies(app t)
      main.cpp: |
        #include "version.h"
        int main(){return 0;}
      v.in: ''
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  relative-C:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        add_executable(app main.cpp)
        target_include_directories(app PRIVATE third/include)
        add_custom_target(t COMMAND make -C ../third)
        add_dependencies(app t)
      main.cpp: |
        #include "t.h"
        int main(){return 0;}
      third/Makefile: "all:\n\tmkdir -p include; touch include/t.h\n"
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  relative-cd:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        add_executable(app main.cpp)
        target_include_directories(app PRIVATE third/include)
        add_custom_target(t COMMAND cd ../third && make)
        add_dependencies(app t)
      main.cpp: |
        #include "t.h"
        int main(){return 0;}
      third/Makefile: "all:\n\tmkdir -p include; touch include/t.h; ar rc libt.a\n"
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
