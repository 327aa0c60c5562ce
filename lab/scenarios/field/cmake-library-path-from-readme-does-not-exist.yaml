about: The user copies the library path from the instructions, but the library was installed into an architecture
  folder. The find module trusts the value and make has no rule for the file. https://github.com/f4exb/sdrdaemon/issues/6
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(radiod C)
    list(APPEND CMAKE_MODULE_PATH ${CMAKE_SOURCE_DIR}/cmake/Modules)
    option(WITH_FEC "Build the error correcting daemon" ON)
    find_package(Erasure)
    add_executable(radiod radiod.c)
    if(WITH_FEC AND ERASURE_FOUND)
      add_executable(radiodfec radiodfec.c)
      target_include_directories(radiodfec PRIVATE ${ERASURE_INCLUDE_DIR})
      target_link_libraries(radiodfec ${ERASURE_LIBRARIES})
    endif()
  cmake/Modules/FindErasure.cmake: |
    find_path(ERASURE_INCLUDE_DIR erasure.h)
    find_library(ERASURE_LIBRARIES erasure)
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(Erasure DEFAULT_MSG ERASURE_LIBRARIES ERASURE_INCLUDE_DIR)
  radiod.c: |
    int main(void) { return 0; }
  radiodfec.c: |
    #include <erasure.h>
    int main(void) { return erasure_init(); }
setup: |
  set -e
  p=$HOME/install/erasure; mkdir -p $p/include $p/lib/x86_64-linux-gnu
  echo 'int erasure_init(void);' > $p/include/erasure.h
  echo 'int erasure_init(void) { return 0; }' | gcc -xc -shared -fPIC - -Wl,-soname,liberasure.so -o $p/lib/x86_64-linux-gnu/liberasure.so
cases:
  path-from-the-instructions:
    command: cmake -S . -B build -DERASURE_INCLUDE_DIR=$HOME/install/erasure/include -DERASURE_LIBRARIES=$HOME/install/erasure/lib/liberasure.so
    then: cmake --build build && build/radiodfec
    expect: block
    symptom: No rule to make target .*liberasure.so
    names: liberasure|ERASURE_LIBRARIES
  real-path:
    command: cmake -S . -B build -DERASURE_INCLUDE_DIR=$HOME/install/erasure/include -DERASURE_LIBRARIES=$HOME/install/erasure/lib/x86_64-linux-gnu/liberasure.so
    then: cmake --build build && build/radiodfec
    expect: pass
  wrong-path-never-linked:
    command: cmake -S . -B build -DERASURE_INCLUDE_DIR=$HOME/install/erasure/include -DERASURE_LIBRARIES=$HOME/install/erasure/lib/liberasure.so
      -DWITH_FEC=OFF
    then: cmake --build build && build/radiod
    expect: pass
