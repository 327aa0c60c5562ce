about: CMake lists no compile features for a forced compiler, so the project takes its older branch.
needs:
- debian
cases:
  optional-part:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        if("cxx_std_20" IN_LIST CMAKE_CXX_COMPILE_FEATURES)
        find_package(Coro20 REQUIRED)
        endif()
        add_executable(a a.cpp)
      a.cpp: |
        int main(){return 0;}
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER_FORCED=ON
    then: cmake --build build
    expect: pass
  picks-a-standard:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        if("cxx_std_20" IN_LIST CMAKE_CXX_COMPILE_FEATURES)
        set(CMAKE_CXX_STANDARD 20)
        else()
        set(CMAKE_CXX_STANDARD 14)
        endif()
        add_executable(a a.cpp)
      a.cpp: |
        void f() throw(int) {}
        int main(){return 0;}
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER_FORCED=ON
    then: cmake --build build
    expect: pass
