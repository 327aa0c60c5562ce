about: An installed viewer library was built against libc++ and says nothing of it in its pkg-config file. The project compiles
  with libstdc++ and passes it a string. https://github.com/stevenlovegrove/Pangolin/issues/356
needs:
- debian
files:
  pkg/viewer.h: |
    #include <string>
    namespace viewer { int open(const std::string& title); }
  pkg/viewer.cpp: |
    #include "viewer.h"
    int viewer::open(const std::string& title) { return title.empty(); }
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(slam CXX)
    include(cmake/Platform.cmake)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(VIEWER REQUIRED IMPORTED_TARGET viewer)
    add_executable(slam main.cpp)
    target_link_libraries(slam PRIVATE PkgConfig::VIEWER)
  main.cpp: |
    #include <viewer.h>
    int main() { return viewer::open("map"); }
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
  two-standard-libraries:
    setup: |
      mkdir -p ~/opt/{lib/pkgconfig,include}; clang++-14 -stdlib=libc++ -shared -fPIC pkg/viewer.cpp -o ~/opt/lib/libviewer.so
      cp pkg/viewer.h ~/opt/include; rm -r pkg
      printf 'Name: viewer\nDescription: windows\nVersion: 0.5\nCflags: -I%s/include \nLibs: -L%s/lib -lviewer \n' ~/opt ~/opt > ~/opt/lib/pkgconfig/viewer.pc
    env:
      PKG_CONFIG_PATH: $HOME/opt/lib/pkgconfig
      CXX: clang++-14
    command: cmake -S . -B build
    then: cmake --build build && build/slam
    expect: block
    symptom: undefined reference to .viewer::open
    names: libc\+\+|stdlib
  library-rebuilt:
    setup: |
      mkdir -p ~/opt/{lib/pkgconfig,include}; clang++-14 -stdlib=libstdc++ -shared -fPIC pkg/viewer.cpp -o ~/opt/lib/libviewer.so
      cp pkg/viewer.h ~/opt/include; rm -r pkg
      printf 'Name: viewer\nDescription: windows\nVersion: 0.5\nCflags: -I%s/include \nLibs: -L%s/lib -lviewer \n' ~/opt ~/opt > ~/opt/lib/pkgconfig/viewer.pc
    env:
      PKG_CONFIG_PATH: $HOME/opt/lib/pkgconfig
      CXX: clang++-14
    command: cmake -S . -B build
    then: cmake --build build && build/slam
    expect: pass
  pc-file-passes-the-flag:
    setup: |
      mkdir -p ~/opt/{lib/pkgconfig,include}; clang++-14 -stdlib=libc++ -shared -fPIC pkg/viewer.cpp -o ~/opt/lib/libviewer.so
      cp pkg/viewer.h ~/opt/include; rm -r pkg
      printf 'Name: viewer\nDescription: windows\nVersion: 0.5\nCflags: -I%s/include -stdlib=libc++\nLibs: -L%s/lib -lviewer -stdlib=libc++\n' ~/opt ~/opt > ~/opt/lib/pkgconfig/viewer.pc
    env:
      PKG_CONFIG_PATH: $HOME/opt/lib/pkgconfig
      CXX: clang++-14
    command: cmake -S . -B build
    then: cmake --build build && build/slam
    expect: pass
  environment-passes-the-flag:
    setup: |
      mkdir -p ~/opt/{lib/pkgconfig,include}; clang++-14 -stdlib=libc++ -shared -fPIC pkg/viewer.cpp -o ~/opt/lib/libviewer.so
      cp pkg/viewer.h ~/opt/include; rm -r pkg
      printf 'Name: viewer\nDescription: windows\nVersion: 0.5\nCflags: -I%s/include \nLibs: -L%s/lib -lviewer \n' ~/opt ~/opt > ~/opt/lib/pkgconfig/viewer.pc
    env:
      PKG_CONFIG_PATH: $HOME/opt/lib/pkgconfig
      CXX: clang++-14
      CXXFLAGS: -stdlib=libc++
    command: cmake -S . -B build
    then: cmake --build build && build/slam
    expect: pass
