about: A library is searched in a folder that only a command can tell. What is found is a file, which brings no standard.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(p CXX)
    execute_process(COMMAND printenv HOME OUTPUT_VARIABLE home OUTPUT_STRIP_TRAILING_WHITESPACE)
    find_library(MATH m HINTS ${home}/lib)
    if(GIVEN)
      execute_process(COMMAND printf modern OUTPUT_VARIABLE MATH)
    endif()
    add_library(modern INTERFACE)
    target_compile_features(modern INTERFACE cxx_std_20)
    add_executable(app main.cpp)
    target_link_libraries(app ${MATH})
  main.cpp: |
    #include <span>
    int main() { return int(std::span<int>().size()); }
cases:
  file-old-standard:
    command: cmake -S . -B build -DCMAKE_CXX_STANDARD=17
    then: cmake --build build
    expect: block
    symptom: span.* is not a member of
    names: span|C\+\+20
  file-new-standard:
    command: cmake -S . -B build -DCMAKE_CXX_STANDARD=20
    then: cmake --build build
    expect: pass
  may-be-a-target:
    command: cmake -S . -B build -DGIVEN=ON -DCMAKE_CXX_STANDARD=17
    then: cmake --build build
    expect: pass
