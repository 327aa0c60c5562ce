about: An option adds -fopenmp to the compile options only, so the OpenMP runtime is absent from the program's link. https://github.com/OPALX-project/OPAL/issues/1205
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(beamsim CXX)
    option(ENABLE_OPENMP "Threaded loops" OFF)
    if(ENABLE_OPENMP)
      add_compile_options(-fopenmp)
    endif()
    add_subdirectory(src)
  src/CMakeLists.txt: |
    add_library(beam STATIC Bunch.cpp)
    add_executable(beamsim Main.cpp)
    target_link_libraries(beamsim beam)
  src/Main.cpp: |
    double current(int);
    int main() { return current(8) != 28; }
  src/Bunch.cpp: |
    double current(int n) {
      double sum = 0;
    #pragma omp parallel for reduction(+ : sum)
      for (int i = 0; i < n; ++i) sum += i;
      return sum;
    }
cases:
  compile-only:
    command: cmake -S . -B build -DENABLE_OPENMP=TRUE
    then: cmake --build build -j1 && build/src/beamsim
    expect: block
    symptom: undefined reference to .(GOMP_|omp_get)
    names: openmp|gomp
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.13)
        project(beamsim CXX)
        option(ENABLE_OPENMP "Threaded loops" OFF)
        if(ENABLE_OPENMP)
          add_compile_options(-fopenmp)
          add_link_options(-fopenmp)
        endif()
        add_subdirectory(src)
    command: cmake -S . -B build -DENABLE_OPENMP=TRUE
    then: cmake --build build -j1 && build/src/beamsim
    expect: pass
  also-in-cxxflags:
    env:
      CXXFLAGS: -fopenmp
    command: cmake -S . -B build -DENABLE_OPENMP=TRUE
    then: cmake --build build -j1 && build/src/beamsim
    expect: pass
