about: A toolchain file selects libc++ through the initial flags, and a found archive was built against libstdc++.
  https://github.com/google/googletest/issues/1942
needs:
- debian
files:
  opt/include/img.h: |
    #include <string>
    int load(const std::string& name);
  img.cpp: |
    #include <img.h>
    int load(const std::string& name) { return name.size(); }
  main.cpp: |
    #include <img.h>
    int main() { return load("a") - 1; }
  cmake/FindImg.cmake: |
    find_path(Img_INCLUDE_DIR img.h)
    find_library(Img_LIBRARY img)
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(Img DEFAULT_MSG Img_LIBRARY Img_INCLUDE_DIR)
    add_library(Img::Img UNKNOWN IMPORTED)
    set_target_properties(Img::Img PROPERTIES IMPORTED_LOCATION ${Img_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${Img_INCLUDE_DIR})
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(detect LANGUAGES CXX)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
    find_package(Img REQUIRED)
    add_executable(app main.cpp)
    target_link_libraries(app PRIVATE Img::Img)
  cmake/clang.cmake: |
    set(CMAKE_CXX_COMPILER clang++-14)
    set(CMAKE_CXX_FLAGS_INIT -stdlib=libc++)
cases:
  archive-from-gcc:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/opt -DCMAKE_TOOLCHAIN_FILE=cmake/clang.cmake
    setup: |
      mkdir -p opt/lib
      g++ -fPIC -Iopt/include -c img.cpp
      ar rcs opt/lib/libimg.a img.o
      rm img.cpp img.o
    then: cmake --build build && build/app
    expect: block
    symptom: undefined reference to .load
    names: libc\+\+
  archive-rebuilt:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/opt -DCMAKE_TOOLCHAIN_FILE=cmake/clang.cmake
    setup: |
      mkdir -p opt/lib
      clang++-14 -stdlib=libc++ -fPIC -Iopt/include -c img.cpp
      ar rcs opt/lib/libimg.a img.o
      rm img.cpp img.o
    then: cmake --build build && build/app
    expect: pass
  flags-replace-the-initial-ones:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/opt -DCMAKE_TOOLCHAIN_FILE=cmake/clang.cmake -DCMAKE_CXX_FLAGS=-Wall
    setup: |
      mkdir -p opt/lib
      g++ -fPIC -Iopt/include -c img.cpp
      ar rcs opt/lib/libimg.a img.o
      rm img.cpp img.o
    then: cmake --build build && build/app
    expect: pass
