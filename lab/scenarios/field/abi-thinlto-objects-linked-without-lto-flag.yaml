about: ThinLTO is added to the compile options but not to the link line. lld reads bitcode regardless, but another linker gets no plugin (mold in the report, GNU ld here). https://github.com/rui314/mold/issues/391
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(warehouse CXX)
    set(LINKER_NAME lld CACHE STRING "Linker to use")
    option(ENABLE_THINLTO "Link-time optimization with clang" ON)
    include(cmake/tools.cmake)
    add_subdirectory(contrib/protobuf-cmake)
  cmake/tools.cmake: |
    string(APPEND CMAKE_EXE_LINKER_FLAGS " -fuse-ld=${LINKER_NAME}")
    if(ENABLE_THINLTO AND CMAKE_CXX_COMPILER_ID MATCHES "Clang")
      add_compile_options(-flto=thin)
    endif()
  contrib/protobuf-cmake/CMakeLists.txt: |
    add_executable(protoc ${PROJECT_SOURCE_DIR}/contrib/protobuf/main.cc)
  contrib/protobuf/main.cc: |
    int main() { return 0; }
cases:
  linker-needs-plugin:
    command: cmake -S . -B build -G Ninja -DCMAKE_BUILD_TYPE=RelWithDebInfo -DCMAKE_CXX_COMPILER=clang++-14 -DLINKER_NAME=bfd
    then: cmake --build build -j1 && build/contrib/protobuf-cmake/protoc
    expect: block
    symptom: file format not recognized
    names: LTO|bitcode
  fixed:
    files:
      cmake/tools.cmake: |
        string(APPEND CMAKE_EXE_LINKER_FLAGS " -fuse-ld=${LINKER_NAME}")
        if(ENABLE_THINLTO AND CMAKE_CXX_COMPILER_ID MATCHES "Clang")
          add_compile_options(-flto=thin)
          add_link_options(-flto=thin)
        endif()
    command: cmake -S . -B build -G Ninja -DCMAKE_BUILD_TYPE=RelWithDebInfo -DCMAKE_CXX_COMPILER=clang++-14 -DLINKER_NAME=bfd
    then: cmake --build build -j1 && build/contrib/protobuf-cmake/protoc
    expect: pass
  lld:
    command: cmake -S . -B build -G Ninja -DCMAKE_BUILD_TYPE=RelWithDebInfo -DCMAKE_CXX_COMPILER=clang++-14
    then: cmake --build build -j1 && build/contrib/protobuf-cmake/protoc
    expect: pass
