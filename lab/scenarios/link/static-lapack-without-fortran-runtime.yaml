about: A C project links the static OpenBLAS and calls LAPACK. Those members were compiled from Fortran and need libgfortran,
  which a C link does not add.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(fit C)
    option(FIT_STATIC_BLAS "Link BLAS statically" ON)
    if(FIT_STATIC_BLAS)
      set(CMAKE_FIND_LIBRARY_SUFFIXES .a)
    endif()
    find_library(FIT_BLAS openblas REQUIRED)
    add_executable(fit fit.c)
    target_link_libraries(fit PRIVATE ${FIT_BLAS} pthread m)
  fit.c: |
    void dgesvd_();
    int main(int argc, char** argv) {
      if (argc > 9) dgesvd_(argv);
      return 0;
    }
cases:
  fails:
    command: cmake -S . -B build
    then: cmake --build build && build/fit
    expect: block
    symptom: undefined reference to ._gfortran_
    names: fortran
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(fit C)
        option(FIT_STATIC_BLAS "Link BLAS statically" ON)
        if(FIT_STATIC_BLAS)
          set(CMAKE_FIND_LIBRARY_SUFFIXES .a)
        endif()
        find_library(FIT_BLAS openblas REQUIRED)
        add_executable(fit fit.c)
        target_link_libraries(fit PRIVATE ${FIT_BLAS} -l:libgfortran.so.5 pthread m)
    command: cmake -S . -B build
    then: cmake --build build && build/fit
    expect: pass
  near-miss-only-c-members-are-pulled-in:
    files:
      fit.c: |
        void ddot_();
        int main(int argc, char** argv) {
          if (argc > 9) ddot_(argv);
          return 0;
        }
    command: cmake -S . -B build
    then: cmake --build build && build/fit
    expect: pass
