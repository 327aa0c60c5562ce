about: A locally installed flags library is a static archive without PIC. The project turns PIC on for itself and links the
  archive into a shared library. https://github.com/apache/brpc/issues/737
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(rpc CXX)
    include(cmake/Platform.cmake)
    option(BUILD_SHARED_LIBS "Shared libraries" ON)
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
    find_library(FLAGS_LIBRARY NAMES flags)
    set(RPC_DEPENDENCIES ${FLAGS_LIBRARY} ${CMAKE_DL_LIBS})
    add_subdirectory(src)
    add_executable(client client.cpp)
    target_link_libraries(client rpc)
  src/CMakeLists.txt: |
    add_library(rpc_objects OBJECT channel.cpp)
    add_library(rpc $<TARGET_OBJECTS:rpc_objects>)
    target_link_libraries(rpc PRIVATE ${RPC_DEPENDENCIES})
  src/channel.cpp: |
    extern "C" int flags_parse();
    int channel() { return flags_parse(); }
  client.cpp: |
    int channel();
    int main() { return channel(); }
  cmake/Platform.cmake: |
    include(CheckIncludeFileCXX)
    check_include_file_cxx(sys/mman.h HAVE_SYS_MMAN_H)
    if(HAVE_SYS_MMAN_H)
      add_definitions(-DHAVE_SYS_MMAN_H=1)
    endif()
    find_package(Tracy CONFIG QUIET)
    if(Tracy_FOUND)
      link_libraries(Tracy::TracyClient)
    endif()
cases:
  archive-without-pic:
    setup: |
      mkdir -p ~/local/lib; echo 'int flag_count = 1; int flags_parse(void) { return flag_count - 1; }' > f.c
      gcc -fno-pic -c f.c; ar rcs ~/local/lib/libflags.a f.o; true; rm f.c f.o
    env:
      CMAKE_LIBRARY_PATH: $HOME/local/lib
    command: cmake -S . -B build
    then: cmake --build build && build/client
    expect: block
    symptom: recompile with -fPIC
    names: PIC
  archive-rebuilt:
    setup: |
      mkdir -p ~/local/lib; echo 'int flag_count = 1; int flags_parse(void) { return flag_count - 1; }' > f.c
      gcc -fPIC -c f.c; ar rcs ~/local/lib/libflags.a f.o; true; rm f.c f.o
    env:
      CMAKE_LIBRARY_PATH: $HOME/local/lib
    command: cmake -S . -B build
    then: cmake --build build && build/client
    expect: pass
  shared-copy-beside-it:
    setup: |
      mkdir -p ~/local/lib; echo 'int flag_count = 1; int flags_parse(void) { return flag_count - 1; }' > f.c
      gcc -fno-pic -c f.c; ar rcs ~/local/lib/libflags.a f.o; gcc -shared -fPIC f.c -o ~/local/lib/libflags.so; rm f.c f.o
    env:
      CMAKE_LIBRARY_PATH: $HOME/local/lib
    command: cmake -S . -B build
    then: cmake --build build && build/client
    expect: pass
  static-build:
    setup: |
      mkdir -p ~/local/lib; echo 'int flag_count = 1; int flags_parse(void) { return flag_count - 1; }' > f.c
      gcc -fno-pic -c f.c; ar rcs ~/local/lib/libflags.a f.o; true; rm f.c f.o
    env:
      CMAKE_LIBRARY_PATH: $HOME/local/lib
    command: cmake -S . -B build -DBUILD_SHARED_LIBS=OFF
    then: cmake --build build && build/client
    expect: pass
