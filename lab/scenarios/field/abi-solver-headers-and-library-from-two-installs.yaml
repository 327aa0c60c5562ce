about: >
  The user names a new eigensolver install, whose headers sit in a versioned folder that the find
  module does not look in. The headers come from an older install on the search path and the library
  from the new one, which no longer has the function those headers select.
  https://github.com/deepmodeling/abacus-develop/issues/3589
needs: []
setup: |
  set -e
  t=$(mktemp -d)
  make_one() {
    p=$PROJECT/$1; mkdir -p $p/lib $p/$2/eigs
    printf '#define EIGS_API_VERSION %s\nint %s(int n);\n#define eigs_solve %s\n' $3 $4 $4 > $p/$2/eigs/eigs.h
    echo "int $4(int n) { return n; }" > $t/e.c
    gcc -shared -fPIC $t/e.c -Wl,-soname,libeigs.so.$5 -o $p/lib/libeigs.so.$5; ln -s libeigs.so.$5 $p/lib/libeigs.so
  }
  make_one distro include 20211125 eigs_vectors_d 17
  make_one soft/eigs-2021.12 include/eigs-2021.12 20211201 eigs_vectors_d 17
  make_one soft/eigs-2023.05 include/eigs-2023.05 20230501 eigs_vectors_host_d 19
  rm -r $t
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(bands C)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
    option(USE_EIGS "Use the parallel eigensolver" ON)
    add_subdirectory(source)
  cmake/FindEIGS.cmake: |
    find_path(EIGS_INCLUDE_DIR eigs/eigs.h HINTS ${EIGS_DIR} PATH_SUFFIXES include include/eigs)
    find_library(EIGS_LIBRARY eigs HINTS ${EIGS_DIR} PATH_SUFFIXES lib)
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(EIGS DEFAULT_MSG EIGS_LIBRARY EIGS_INCLUDE_DIR)
    add_library(EIGS::EIGS UNKNOWN IMPORTED)
    set_target_properties(EIGS::EIGS PROPERTIES IMPORTED_LOCATION ${EIGS_LIBRARY}
      INTERFACE_INCLUDE_DIRECTORIES ${EIGS_INCLUDE_DIR})
  source/CMakeLists.txt: |
    add_library(hsolver OBJECT diagonalize.c)
    add_executable(bands main.c)
    target_link_libraries(bands PRIVATE hsolver)
    if(USE_EIGS)
      find_package(EIGS REQUIRED)
      target_link_libraries(hsolver PUBLIC EIGS::EIGS)
    endif()
  source/diagonalize.c: |
    #include <eigs/eigs.h>
    int diagonalize(int n) { return eigs_solve(n); }
  source/main.c: |
    int diagonalize(int);
    int main(void) { return diagonalize(0); }
cases:
  old-headers-new-library:
    command: cmake -S . -B build -DEIGS_DIR=$PROJECT/soft/eigs-2023.05 -DCMAKE_SYSTEM_PREFIX_PATH=$PROJECT/distro
    then: &run cmake --build build && build/source/bands
    expect: block
    symptom: undefined reference to .eigs_vectors_d
    names: (?i)eigs_vectors_d|EIGS_INCLUDE_DIR|headers?\b.*librar|librar.*\bheaders?
  headers-named-too:
    command: cmake -S . -B build -DEIGS_DIR=$PROJECT/soft/eigs-2023.05 -DEIGS_INCLUDE_DIR=$PROJECT/soft/eigs-2023.05/include/eigs-2023.05 -DCMAKE_SYSTEM_PREFIX_PATH=$PROJECT/distro
    then: *run
    expect: pass
  two-installs-of-one-interface:
    command: cmake -S . -B build -DEIGS_DIR=$PROJECT/soft/eigs-2021.12 -DCMAKE_SYSTEM_PREFIX_PATH=$PROJECT/distro
    then: *run
    expect: pass
