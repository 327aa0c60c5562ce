about: Debug builds define _GLIBCXX_DEBUG, which renames std::vector. The prebuilt library takes a normal one. (Unlisted kind.)
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.24)
    project(demo CXX)
    add_compile_definitions($<$<CONFIG:Debug>:_GLIBCXX_DEBUG>)
    add_executable(app main.cpp)
    target_include_directories(app PRIVATE sdk)
    target_link_libraries(app PRIVATE ${PROJECT_SOURCE_DIR}/sdk/libstats.so)
  sdk/stats.h: |
    #include <vector>
    using Samples = std::vector<double>;
    double mean(const Samples&);
  main.cpp: |
    #include <stats.h>
    int main() { return mean({0.0}); }
setup: |
  printf '#include "stats.h"\ndouble mean(const Samples& s) { return s[0]; }\n' | g++ -xc++ -Isdk -shared -fPIC - -o sdk/libstats.so
cases:
  debug-mode:
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Debug
    then: cmake --build build
    expect: block
    symptom: undefined reference to .mean.std::__debug
    names: _GLIBCXX_DEBUG
  assertions:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.24)
        project(demo CXX)
        add_compile_definitions($<$<CONFIG:Debug>:_GLIBCXX_ASSERTIONS>)
        add_executable(app main.cpp)
        target_include_directories(app PRIVATE sdk)
        target_link_libraries(app PRIVATE ${PROJECT_SOURCE_DIR}/sdk/libstats.so)
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Debug
    then: cmake --build build
    expect: pass
  pedantic-alone-does-nothing:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.24)
        project(demo CXX)
        add_compile_definitions($<$<CONFIG:Debug>:_GLIBCXX_DEBUG_PEDANTIC>)
        add_executable(app main.cpp)
        target_include_directories(app PRIVATE sdk)
        target_link_libraries(app PRIVATE ${PROJECT_SOURCE_DIR}/sdk/libstats.so)
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Debug
    then: cmake --build build
    expect: pass
    may_warn: true
