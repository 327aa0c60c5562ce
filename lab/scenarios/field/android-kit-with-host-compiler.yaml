about: The prefix path names the Android arm64 build of a toolkit, but no cross compiler is chosen, so the host's linker gets
  an AArch64 library. https://github.com/qxmpp-project/qxmpp/issues/229
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(chatlib CXX)
    option(BUILD_SHARED "Build a shared library" ON)
    find_package(Kit5 REQUIRED CONFIG)
    add_subdirectory(src)
  src/CMakeLists.txt: |
    if(BUILD_SHARED)
      add_library(chat SHARED client.cpp)
    else()
      add_library(chat STATIC client.cpp)
    endif()
    target_link_libraries(chat PUBLIC Kit5::Network)
  src/client.cpp: |
    #include <kitnet.h>
    int chat_port() { return kit_port(); }
setup: |
  echo 'int kit_port(void) { return 5222; }' > ~/net.c
  for k in android_arm64_v8a gcc_64; do
    p=~/Kit/$k; mkdir -p $p/include $p/lib/cmake/Kit5
    echo 'extern "C" int kit_port();' > $p/include/kitnet.h
    cat > $p/lib/cmake/Kit5/Kit5Config.cmake <<'E'
  get_filename_component(_kit "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  add_library(Kit5::Network SHARED IMPORTED)
  set_target_properties(Kit5::Network PROPERTIES IMPORTED_LOCATION ${_kit}/lib/libKit5Network.so INTERFACE_INCLUDE_DIRECTORIES ${_kit}/include)
  E
  done
  gcc -shared -fPIC ~/net.c -Wl,-soname,libKit5Network.so -o ~/Kit/gcc_64/lib/libKit5Network.so
  clang-14 --target=aarch64-linux-android21 -fPIC -c ~/net.c -o ~/net.o
  ld.lld-14 -shared ~/net.o -soname libKit5Network.so -o ~/Kit/android_arm64_v8a/lib/libKit5Network.so
cases:
  android-prefix:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/Kit/android_arm64_v8a
    then: cmake --build build
    expect: block
    symptom: file in wrong format
    names: (?i)aarch64|arm64|architecture|machine
  desktop-prefix:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/Kit/gcc_64
    then: cmake --build build
    expect: pass
  archive-is-never-linked:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/Kit/android_arm64_v8a -DBUILD_SHARED=OFF
    then: cmake --build build
    expect: pass
