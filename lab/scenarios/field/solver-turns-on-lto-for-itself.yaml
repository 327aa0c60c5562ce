about: A bundled LP solver switches on link-time optimisation whenever the compiler supports it, so under Clang its archive
  holds bitcode. The program that uses it is linked by GNU ld without LTO. https://github.com/ERGO-Code/HiGHS/issues/1040
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.15)
    project(lp_binding CXX)
    add_subdirectory(lpsolver)
    add_executable(solve solve.cpp)
    target_link_libraries(solve lpsolver)
  lpsolver/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.15)
    project(lpsolver CXX)
    if(UNIX AND NOT APPLE)
      include(CheckIPOSupported)
      check_ipo_supported(RESULT have_ipo)
      if(have_ipo)
        set(CMAKE_INTERPROCEDURAL_OPTIMIZATION TRUE)
      endif()
    endif()
    add_library(lpsolver STATIC simplex.cpp)
  lpsolver/simplex.cpp: |
    int pivot(int row) { return row - 1; }
  solve.cpp: |
    int pivot(int);
    int main() { return pivot(1); }
cases:
  clang:
    env:
      CXX: clang++-16
    command: cmake -S . -B build
    then: cmake --build build && build/solve
    expect: block
    symptom: file format not recognized|archive has no index
    names: (?i)LTO|bitcode|INTERPROCEDURAL|\bIPO\b
  no-lto-under-clang:
    env:
      CXX: clang++-16
    files:
      lpsolver/CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.15)
        project(lpsolver CXX)
        if(UNIX AND NOT APPLE AND NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
          include(CheckIPOSupported)
          check_ipo_supported(RESULT have_ipo)
          if(have_ipo)
            set(CMAKE_INTERPROCEDURAL_OPTIMIZATION TRUE)
          endif()
        endif()
        add_library(lpsolver STATIC simplex.cpp)
    command: cmake -S . -B build
    then: cmake --build build && build/solve
    expect: pass
  gcc:
    env:
      CXX: g++
    command: cmake -S . -B build
    then: cmake --build build && build/solve
    expect: pass
