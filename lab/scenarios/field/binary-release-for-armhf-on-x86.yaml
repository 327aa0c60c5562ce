about: A visual odometry library is released only as binaries, one workspace per CPU. The user overlays the armhf one on a
  64-bit PC. https://github.com/symao/svo2_noros/issues/2
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(odometry_ros CXX)
    find_package(odometry REQUIRED)
    include_directories(${odometry_INCLUDE_DIRS})
    add_library(odometry_ros SHARED src/interface.cpp)
    target_link_libraries(odometry_ros ${odometry_LIBRARIES})
  src/interface.cpp: |
    #include <odometry.h>
    int on_image(int id) { return track_frame(id); }
  vendor/odometry.h: |
    extern "C" int track_frame(int id);
  vendor/odometry.c: |
    int track_frame(int id) { return id + 1; }
  vendor/odometryConfig.cmake: |
    get_filename_component(_ws "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
    set(odometry_INCLUDE_DIRS ${_ws}/include)
    find_library(odometry_LIBRARIES odometry PATHS ${_ws}/lib NO_DEFAULT_PATH)
setup: |
  for pair in armhf:armv7-linux-gnueabihf amd64:x86_64-linux-gnu; do
    w=~/binaries_${pair%:*}/install
    mkdir -p $w/{include,lib,share/odometry/cmake}
    cp vendor/odometry.h $w/include
    cp vendor/odometryConfig.cmake $w/share/odometry/cmake
    clang-14 --target=${pair#*:} -fPIC -c vendor/odometry.c -o ~/o.o
    ld.lld-14 -shared -soname libodometry.so ~/o.o -o $w/lib/libodometry.so
  done
  rm -r vendor
cases:
  armhf:
    command: cmake -S . -B build "-DCMAKE_PREFIX_PATH=$HOME/binaries_armhf/install"
    then: cmake --build build
    expect: block
    symptom: file in wrong format|file format not recognized
    names: \barm|32-bit|architecture|ELF32|machine
  amd64:
    command: cmake -S . -B build "-DCMAKE_PREFIX_PATH=$HOME/binaries_amd64/install"
    then: cmake --build build
    expect: pass
  armhf-later-on-the-path:
    command: cmake -S . -B build "-DCMAKE_PREFIX_PATH=$HOME/binaries_amd64/install;$HOME/binaries_armhf/install"
    then: cmake --build build
    expect: pass
