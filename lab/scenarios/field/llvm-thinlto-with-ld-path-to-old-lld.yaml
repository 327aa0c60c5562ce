about: A toolchain file pairs a newer clang with lld 14 through --ld-path, and the release configuration turns on ThinLTO.
  https://github.com/llvm/llvm-project/issues/57817
needs:
- debian
files:
  cmake/clang.cmake: |
    set(CMAKE_CXX_COMPILER clang++-16)
    set(CMAKE_EXE_LINKER_FLAGS_INIT "--ld-path=/usr/bin/ld.lld-14")
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(server CXX)
    include(cmake/Platform.cmake)
    add_library(tuning INTERFACE)
    target_compile_options(tuning INTERFACE $<$<CONFIG:Release>:-flto=thin>)
    target_link_options(tuning INTERFACE $<$<CONFIG:Release>:-flto=thin>)
    add_subdirectory(app)
  app/CMakeLists.txt: |
    add_executable(server main.cpp)
    target_link_libraries(server PRIVATE tuning)
  app/main.cpp: |
    int main(int, char** v) { return !v[0]; }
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
  clang-16-lld-14:
    command: cmake -S . -B build -DCMAKE_TOOLCHAIN_FILE=cmake/clang.cmake -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build && build/app/server
    expect: block
    symptom: 'Producer: ''LLVM16'
    names: lld|LTO
  clang-of-the-same-release:
    files:
      cmake/clang.cmake: |
        set(CMAKE_CXX_COMPILER clang++-14)
        set(CMAKE_EXE_LINKER_FLAGS_INIT "--ld-path=/usr/bin/ld.lld-14")
    command: cmake -S . -B build -DCMAKE_TOOLCHAIN_FILE=cmake/clang.cmake -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build && build/app/server
    expect: pass
  configuration-without-lto:
    command: cmake -S . -B build -DCMAKE_TOOLCHAIN_FILE=cmake/clang.cmake -DCMAKE_BUILD_TYPE=RelWithDebInfo
    then: cmake --build build && build/app/server
    expect: pass
  linker-flags-replaced:
    command: cmake -S . -B build -DCMAKE_TOOLCHAIN_FILE=cmake/clang.cmake -DCMAKE_BUILD_TYPE=Release -DCMAKE_EXE_LINKER_FLAGS=-Wl,--as-needed
    then: cmake --build build && build/app/server
    expect: pass
