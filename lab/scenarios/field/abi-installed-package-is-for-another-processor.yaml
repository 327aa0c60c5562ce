about: >
  A messaging library was cross-compiled for AArch64 and installed into the prefix that native builds
  search. An example built for the x86-64 host finds its package and cannot link it.
  https://github.com/COVESA/vsomeip/issues/577
needs: [debian]
setup: |
  set -e
  t=$(mktemp -d)
  echo 'int carbus_offer(int service) { return service > 0; }' > $t/bus.c
  install_to() {
    p=$PROJECT/$1; shift; mkdir -p $p/include $p/lib/cmake/carbus3
    echo 'extern "C" int carbus_offer(int service);' > $p/include/carbus.hpp
    "$@" -shared -fPIC -nostdlib $t/bus.c -Wl,-soname,libcarbus3.so.3 -o $p/lib/libcarbus3.so.3.4.1
    ln -s libcarbus3.so.3.4.1 $p/lib/libcarbus3.so.3; ln -s libcarbus3.so.3 $p/lib/libcarbus3.so
    cat > $p/lib/cmake/carbus3/carbus3Config.cmake <<'END'
  get_filename_component(_root "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  add_library(carbus3 SHARED IMPORTED)
  set_target_properties(carbus3 PROPERTIES IMPORTED_CONFIGURATIONS RELWITHDEBINFO
    IMPORTED_LOCATION_RELWITHDEBINFO "${_root}/lib/libcarbus3.so.3.4.1"
    IMPORTED_SONAME_RELWITHDEBINFO libcarbus3.so.3)
  set(CARBUS_INCLUDE_DIRS "${_root}/include")
  set(CARBUS_LIBRARIES carbus3)
  END
  }
  install_to local clang-14 --target=aarch64-linux-gnu -fuse-ld=lld
  install_to native gcc
  rm -r $t
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(carbus_hello CXX)
    find_package(Threads REQUIRED)
    find_package(carbus3 REQUIRED)
    include_directories(${CARBUS_INCLUDE_DIRS})
    function(add_example name)
      add_executable(${name} ${name}.cpp)
      target_link_libraries(${name} PRIVATE ${CARBUS_LIBRARIES} Threads::Threads)
    endfunction()
    add_example(hello_service)
  hello_service.cpp: |
    #include <carbus.hpp>
    int main() { return carbus_offer(0x1111) ? 0 : 1; }
cases:
  cross-built-install:
    env: {CMAKE_PREFIX_PATH: $PROJECT/local}
    command: cmake -S . -B build
    then: &run cmake --build build && build/hello_service
    expect: block
    symptom: file in wrong format
    names: (?i)aarch64|arm64|architecture|another (machine|processor)
  native-install:
    env: {CMAKE_PREFIX_PATH: $PROJECT/native}
    command: cmake -S . -B build
    then: *run
    expect: pass
  cross-built-install-is-searched-later:
    env: {CMAKE_PREFIX_PATH: $PROJECT/local}
    command: cmake -S . -B build -Dcarbus3_ROOT=$PROJECT/native
    then: *run
    expect: pass
