about: A system library is linked by the absolute path that it has on another distribution. It is installed here, in another
  folder. https://github.com/slajerek/RetroDebugger/pull/58
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(chipview C CXX)
    file(GLOB_RECURSE VIEW_SOURCES src/*.cpp)
    add_executable(chipview ${VIEW_SOURCES})
    target_link_libraries(chipview
      ${CMAKE_DL_LIBS}
      pthread
      /usr/lib64/libexpat.so
      m)
  src/main.cpp: |
    #include <expat.h>
    int main() { return !XML_ExpatVersion(); }
cases:
  as-reported:
    command: cmake -S . -B build
    then: cmake --build build && build/chipview
    expect: block
    symptom: No rule to make target .*libexpat
    names: libexpat
  fixed:
    command: cmake -S . -B build
    then: cmake --build build && build/chipview
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(chipview C CXX)
        file(GLOB_RECURSE VIEW_SOURCES src/*.cpp)
        add_executable(chipview ${VIEW_SOURCES})
        target_link_libraries(chipview
          ${CMAKE_DL_LIBS}
          pthread
          expat
          m)
    expect: pass
  near-miss:
    command: cmake -S . -B build
    then: cmake --build build && build/chipview
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(chipview C CXX)
        file(GLOB_RECURSE VIEW_SOURCES src/*.cpp)
        add_executable(chipview ${VIEW_SOURCES})
        target_link_libraries(chipview
          ${CMAKE_DL_LIBS}
          pthread
          /lib/x86_64-linux-gnu/libexpat.so
          m)
    expect: pass
