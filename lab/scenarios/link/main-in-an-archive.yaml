about: A helper links whatever QPACK_LIB in the environment names, through a static library; the user exported the lib folder.
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(shrink C)
    include(cmake/QPack.cmake)
    add_library(cli STATIC src/main.c)
    link_qpack(cli)
    add_executable(shrink src/version.c)
    target_link_libraries(shrink PRIVATE cli)
  src/version.c: |
    const char shrink_version[] = "1.0";
  cmake/QPack.cmake: |
    set(QPACK_LIB "$ENV{QPACK_LIB}" CACHE FILEPATH "qpack library")
    macro(link_qpack target)
      target_include_directories(${target} PRIVATE $ENV{QPACK_INC})
      target_link_libraries(${target} PRIVATE ${QPACK_LIB})
    endmacro()
  src/main.c: |
    #include <stdio.h>
    #include <qpack/qpack.h>
    int main(void) {
      printf("at most %d bytes\n", qpack_bound(4096));
      return 0;
    }
setup: |
  mkdir -p ../opt/qpack/{lib/pkgconfig,include/qpack} && cd ../opt/qpack
  echo 'int qpack_bound(int n);' > include/qpack/qpack.h
  echo 'int qpack_bound(int n) { return n + n / 8 + 16; }' > q.c
  cc -fPIC -c q.c && ar rcs lib/libqpack.a q.o
cases:
  failing:
    env:
      QPACK_LIB: $PROJECT/../opt/qpack/lib
      QPACK_INC: $PROJECT/../opt/qpack/include
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined\s+reference\s+to\s+.qpack_bound
    names: QPACK_LIB|directory|folder
  fixed:
    env:
      QPACK_LIB: $PROJECT/../opt/qpack/lib/libqpack.a
      QPACK_INC: $PROJECT/../opt/qpack/include
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  near-miss:
    files:
      cmake/QPack.cmake: |
        set(QPACK_LIB "$ENV{QPACK_LIB}" CACHE FILEPATH "qpack library")
        macro(link_qpack target)
          target_include_directories(${target} PRIVATE $ENV{QPACK_INC})
          target_link_libraries(${target} PRIVATE -L${QPACK_LIB} qpack)
        endmacro()
    env:
      QPACK_LIB: $PROJECT/../opt/qpack/lib
      QPACK_INC: $PROJECT/../opt/qpack/include
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
