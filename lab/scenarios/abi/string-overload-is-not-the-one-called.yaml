about: Only the const char* overload of an old-ABI library is called.
needs:
- debian
files:
  CMakeLists.txt: |+
    cmake_minimum_required(VERSION 3.16)
    project(demo CXX)
    add_library(sdk SHARED IMPORTED)
    set_target_properties(sdk PROPERTIES
      IMPORTED_LOCATION ${CMAKE_SOURCE_DIR}/sdk/lib/libsdk.so
      INTERFACE_INCLUDE_DIRECTORIES ${CMAKE_SOURCE_DIR}/sdk/include)
    add_executable(app main.cpp)
    target_link_libraries(app PRIVATE sdk)

  sdk/include/sdk.h: |
    #pragma once
    #include <string>
    namespace sdk {
    int load(const char* path);
    int load(const std::string& path);
    }
  sdk/src/sdk.cpp: |
    #include "sdk.h"
    int sdk::load(const char*) { return 0; }
    int sdk::load(const std::string&) { return 0; }
setup: |
  g++ -fPIC -D_GLIBCXX_USE_CXX11_ABI=0 -Isdk/include -c sdk/src/*.cpp
  mkdir -p sdk/lib
  g++ -shared *.o -o sdk/lib/libsdk.so
  rm -r *.o sdk/src
cases:
  parameter-shadows-a-string:
    files:
      main.cpp: |
        #include "sdk.h"
        int main() {
          std::string path = "model.bin";
          auto open = [](const char* path) { return sdk::load(path); };
          return open(path.c_str());
        }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
    may_warn: true
  variable-named-like-the-function:
    files:
      main.cpp: |
        #include "sdk.h"
        #include <fstream>
        int main() {
          std::string path = "model.bin";
          std::ifstream load(path);
          return sdk::load(path.c_str());
        }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
    may_warn: true
