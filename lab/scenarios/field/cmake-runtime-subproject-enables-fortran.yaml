about: The top project is C only, but a subdirectory that is on by default declares a Fortran project, and the machine has
  no Fortran compiler. After https://github.com/lfortran/lfortran/issues/1129
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(sample LANGUAGES C)
    option(WITH_RUNTIME "Build the runtime modules" ON)
    add_executable(driver driver.c)
    if(WITH_RUNTIME)
      add_subdirectory(runtime)
    endif()
  driver.c: |
    int main(void) { return 0; }
  runtime/CMakeLists.txt: |
    project(runtime C Fortran)
    add_library(runtime kinds.f90)
  runtime/kinds.f90: |
    module kinds
      integer, parameter :: wide = 8
    end module
cases:
  no-fortran:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: No CMAKE_Fortran_COMPILER
    names: fortran
  runtime-off:
    command: cmake -S . -B build -DWITH_RUNTIME=OFF
    then: cmake --build build
    expect: pass
  language-checked-first:
    files:
      runtime/CMakeLists.txt: |
        include(CheckLanguage)
        check_language(Fortran)
        if(CMAKE_Fortran_COMPILER)
          enable_language(Fortran)
          add_library(runtime kinds.f90)
        endif()
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
