about: A dependency is absent or too old, and no plain search says so.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(p C)
    include(part.cmake)
  main.c: |
    int main(void) { return 0; }
  lib.c: |
    int f(void) { return 0; }
cases:
  mpi:
    files:
      part.cmake: |
        add_executable(app main.c)
        find_package(MPI REQUIRED)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: Could NOT find MPI
    names: MPI
  mpi-and-hdf5-are-optional:
    files:
      part.cmake: |
        add_executable(app main.c)
        find_package(MPI)
        find_package(HDF5)
        if(MPI_FOUND)
        target_link_libraries(app MPI::MPI_C)
        endif()
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  fortran:
    files:
      part.cmake: |
        add_executable(app main.c)
        enable_language(Fortran)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: No CMAKE_Fortran_COMPILER
    names: fortran
  fortran-is-checked-first:
    files:
      part.cmake: |
        add_executable(app main.c)
        include(CheckLanguage)
        check_language(Fortran)
        if(CMAKE_Fortran_COMPILER)
        enable_language(Fortran)
        endif()
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  blas-of-an-absent-vendor:
    files:
      part.cmake: |
        add_executable(app main.c)
        set(BLA_VENDOR Intel10_64lp)
        find_package(BLAS REQUIRED)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: Could NOT find BLAS
    names: blas
  blas-of-any-vendor:
    files:
      part.cmake: |
        add_executable(app main.c)
        find_package(BLAS REQUIRED)
        find_package(LAPACK REQUIRED)
        target_link_libraries(app LAPACK::LAPACK)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  version-under-hints-of-pkg-config:
    files:
      part.cmake: |
        add_executable(app main.c)
        find_package(OpenSSL 3.2 REQUIRED)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: Could NOT find OpenSSL
    names: openssl
  version-fits:
    files:
      part.cmake: |
        add_executable(app main.c)
        find_package(OpenSSL 3.0 REQUIRED)
        find_package(LibXml2 2.9 REQUIRED)
        target_link_libraries(app OpenSSL::SSL LibXml2::LibXml2)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  summary-requires-it:
    files:
      part.cmake: |
        add_executable(app main.c)
        include(FeatureSummary)
        find_package(Quill)
        set_package_properties(Quill PROPERTIES TYPE REQUIRED)
        feature_summary(WHAT ALL FATAL_ON_MISSING_REQUIRED_PACKAGES)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: REQUIRED package
    names: quill
  module-requires-an-absent-one:
    files:
      part.cmake: |
        add_executable(app main.c)
        find_package(PkgConfig REQUIRED)
        pkg_check_modules(Q REQUIRED quill)
      pc/quill.pc: |
        Name: q
        Description: q
        Version: 1
        Requires: inkwell
    env:
      PKG_CONFIG_PATH: $PROJECT/pc
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: required package
    names: inkwell
  python-cannot-import:
    files:
      part.cmake: |
        add_executable(app main.c)
        find_package(Python3 REQUIRED)
        execute_process(COMMAND ${Python3_EXECUTABLE} -c "import makozz" RESULT_VARIABLE r ERROR_QUIET)
        if(NOT r EQUAL 0)
        message(FATAL_ERROR "makozz is needed")
        endif()
    setup: python3 -m venv --without-pip ~/env  # a .pth file of the machine's Python could supply any module
    command: cmake -S . -B build -DPython3_EXECUTABLE=$HOME/env/bin/python
    then: cmake --build build
    expect: block
    symptom: makozz is needed
    names: makozz
  python-imports-from-its-folder:
    files:
      part.cmake: |
        add_executable(app main.c)
        find_package(Python3 REQUIRED)
        execute_process(COMMAND ${Python3_EXECUTABLE} -c "import makozz" WORKING_DIRECTORY ${CMAKE_SOURCE_DIR}/v COMMAND_ERROR_IS_FATAL ANY)
      v/makozz.py: ''
    setup: python3 -m venv --without-pip ~/env  # a .pth file of the machine's Python could supply any module
    command: cmake -S . -B build -DPython3_EXECUTABLE=$HOME/env/bin/python
    then: cmake --build build
    expect: pass
  old-module-finds-an-older-python:
    files:
      part.cmake: |
        add_executable(app main.c)
        find_package(PythonInterp 3.99 REQUIRED)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: Could NOT find PythonInterp
    names: python
  external-project-is-empty:
    files:
      part.cmake: |
        add_executable(app main.c)
        include(ExternalProject)
        ExternalProject_Add(d SOURCE_DIR ${CMAKE_SOURCE_DIR}/ext/d)
    setup: mkdir -p ext/d
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: No download info
    names: ext/d
  download-is-turned-off:
    files:
      part.cmake: |
        add_executable(app main.c)
        include(FetchContent)
        FetchContent_Declare(d URL ${CMAKE_SOURCE_DIR}/d.tar)
        FetchContent_MakeAvailable(d)
        target_link_libraries(app d::d)
    command: cmake -S . -B build -DFETCHCONTENT_FULLY_DISCONNECTED=ON
    then: cmake --build build
    expect: block
    symptom: target was not found
    names: d::d|DISCONN
  fetched-project-sets-any-name:
    files:
      part.cmake: |
        add_executable(app main.c)
        include(FetchContent)
        FetchContent_Declare(dep URL ${CMAKE_SOURCE_DIR}/../dep.tar)
        FetchContent_MakeAvailable(dep)
        if(NOT TALLY_READY)
        message(FATAL_ERROR no)
        endif()
    setup: mkdir -p ../d && cd .. && printf '%s\n' 'project(Tally C)' 'set(TALLY_READY 1 CACHE INTERNAL "")' 'set(tally_headers
      /usr PARENT_SCOPE)' 'option(HAVE_FOO "" ON)' > d/CMakeLists.txt && tar cf dep.tar d && rm -r d
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
