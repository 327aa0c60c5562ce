about: >
  The project needs a function that came with release 2.10 of a library. Its find module gives no version, so
  that is read from the header's macros or, where there are none, from the soname.
needs: [debian]
files:
  preflight.yaml: |
    requires:
      - {package: Ring, version: ">=2.10", why: We call ring_average.}
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(dunlin C)
    list(APPEND CMAKE_MODULE_PATH ${CMAKE_SOURCE_DIR})
    find_package(Ring REQUIRED)
    add_executable(dunlin main.c)
    target_include_directories(dunlin PRIVATE ${RING_INCLUDE_DIR})
    target_link_libraries(dunlin PRIVATE ${RING_LIBRARY})
  FindRing.cmake: |
    find_path(RING_INCLUDE_DIR ring.h)
    find_library(RING_LIBRARY ring)
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(Ring DEFAULT_MSG RING_LIBRARY RING_INCLUDE_DIR)
  main.c: |
    #include <ring.h>
    int main(void) { return ring_average(); }
setup: |
  ring() {  # folder, minor release, function
    mkdir -p ~/$1/include ~/$1/lib
    echo "int $3(void) { return 0; }" | cc -xc - -shared -fPIC -Wl,-soname,libring.so.2 -o ~/$1/lib/libring.so.2.$2.1
    ln -s libring.so.2.$2.1 ~/$1/lib/libring.so.2 && ln -s libring.so.2 ~/$1/lib/libring.so
    printf '#define RING_MAJOR 2\n#define RING_MINOR %s\n#define RING_PATCH 1\nint %s(void);\n' $2 $3 > ~/$1/include/ring.h
  }
  ring old 8 ring_sum
  ring new 18 ring_average
cases:
  old-by-its-header:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/old
    then: &build cmake --build build && build/dunlin
    expect: block
    symptom: undefined reference to .ring_average
    names: 2\.8\.1 .*ring\.h
  old-by-its-soname:
    setup: sed -i /define/d ~/old/include/ring.h
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/old
    then: *build
    expect: block
    symptom: undefined reference to .ring_average
    names: 2\.8\.1 .*libring\.so
  new-before-old:
    command: cmake -S . -B build "-DCMAKE_PREFIX_PATH=$HOME/new;$HOME/old"
    then: *build
    expect: pass
  soname-too-short-to-tell:
    setup: sed -i /define/d ~/new/include/ring.h && mv ~/new/lib/libring.so.2.18.1 ~/new/lib/libring.so.2
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/new
    then: *build
    expect: pass
