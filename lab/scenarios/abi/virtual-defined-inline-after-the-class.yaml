about: The header defines the only non-inline-looking virtual function below the class, so each user emits the type information.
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

  main.cpp: |
    #include "sdk.h"
    struct Mine : Listener {
      int id() const override { return 0; }
    };
    int main() { Listener* l = new Mine; return notify(l); }
  sdk/src/sdk.cpp: |
    #include "sdk.h"
    int notify(Listener* l) { return l->id(); }
    Listener* make_default() { return new Listener; }
setup: |
  g++ -fPIC -fno-rtti -Isdk/include -c sdk/src/*.cpp
  mkdir -p sdk/lib
  g++ -shared *.o -o sdk/lib/libsdk.so
  rm -r *.o sdk/src
cases:
  parameter-with-parentheses:
    files:
      sdk/include/sdk.h: |
        #pragma once
        #include <functional>
        class Listener {
         public:
          virtual void post(std::function<void()> job);
          virtual int id() const { return 1; }
          virtual ~Listener() = default;
        };
        inline void Listener::post(std::function<void()> job) { job(); }
        int notify(Listener* l);
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  trailing-return-type:
    files:
      sdk/include/sdk.h: |
        #pragma once
        class Listener {
         public:
          virtual auto id() const -> int;
          virtual ~Listener() = default;
        };
        inline auto Listener::id() const -> int { return 1; }
        int notify(Listener* l);
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
