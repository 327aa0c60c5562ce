about: With shared libraries off the project picks libopenblas.a, whose LAPACK objects need the Fortran runtime, and nothing
  puts that runtime on the link line. https://github.com/mlpack/mlpack/pull/3355
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(learnkit C CXX)
    option(BUILD_SHARED_LIBS "Link against shared libraries" ON)
    if(NOT BUILD_SHARED_LIBS)
      set(CMAKE_FIND_LIBRARY_SUFFIXES .a)
    endif()
    find_package(Threads REQUIRED)
    find_library(OPENBLAS_LIBRARY openblas)
    set(LEARNKIT_LIBRARIES ${OPENBLAS_LIBRARY} Threads::Threads)
    add_executable(ridge ridge.cpp)
    target_link_libraries(ridge ${LEARNKIT_LIBRARIES})
  ridge.cpp: |
    extern "C" void dgesvd_(const char*, const char*, int*, int*, double*, int*, double*, double*, int*, double*, int*,
                            double*, int*, int*, unsigned long, unsigned long);
    int main() {
      int n = 1, lwork = 32, info = 0;
      double a = 2, s, u, vt, work[32];
      dgesvd_("N", "N", &n, &n, &a, &n, &s, &u, &n, &vt, &n, work, &lwork, &info, 1, 1);
      return info;
    }
cases:
  static:
    command: cmake -S . -B build -DBUILD_SHARED_LIBS=OFF
    then: cmake --build build
    expect: block
    symptom: undefined reference to ._gfortran
    names: (?i)fortran
  static-with-runtime:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(learnkit C CXX)
        option(BUILD_SHARED_LIBS "Link against shared libraries" ON)
        if(NOT BUILD_SHARED_LIBS)
          set(CMAKE_FIND_LIBRARY_SUFFIXES .a)
        endif()
        find_package(Threads REQUIRED)
        find_library(OPENBLAS_LIBRARY openblas)
        set(LEARNKIT_LIBRARIES ${OPENBLAS_LIBRARY} Threads::Threads)
        if(NOT BUILD_SHARED_LIBS AND OPENBLAS_LIBRARY MATCHES "openblas")
          list(APPEND LEARNKIT_LIBRARIES -l:libgfortran.so.5 quadmath)
        endif()
        add_executable(ridge ridge.cpp)
        target_link_libraries(ridge ${LEARNKIT_LIBRARIES})
    command: cmake -S . -B build -DBUILD_SHARED_LIBS=OFF
    then: cmake --build build && build/ridge
    expect: pass
  shared:
    command: cmake -S . -B build
    then: cmake --build build && build/ridge
    expect: pass
