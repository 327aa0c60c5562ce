about: An SDK exports its private copy of a newer fmt. The project brings the whole of its own fmt, so both work.
needs:
- debian
files:
  sdk/include/sdk.h: |
    #pragma once
    int sdk_run();
  sdk/src/sdk.cpp: |
    #include "sdk.h"
    namespace fmt { inline namespace v10 { int vprint(const char*) { return 0; } } }
    int sdk_run() { return fmt::vprint("x"); }
setup: |
  g++ -fPIC  -Isdk/include -c sdk/src/*.cpp
  mkdir -p sdk/lib
  g++ -shared *.o -o sdk/lib/libsdk.so
  rm -r *.o sdk/src
cases:
  compiled-from-its-inl-header:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_library(sdk SHARED IMPORTED)
        set_target_properties(sdk PROPERTIES
          IMPORTED_LOCATION ${CMAKE_SOURCE_DIR}/sdk/lib/libsdk.so
          INTERFACE_INCLUDE_DIRECTORIES ${CMAKE_SOURCE_DIR}/sdk/include)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE sdk)
        add_library(fmt STATIC third_party/fmt/src/format.cc)
        target_include_directories(fmt PUBLIC third_party/fmt/include)
        target_link_libraries(app PRIVATE fmt)
      main.cpp: |
        #include "sdk.h"
        #include <fmt/core.h>
        int main() { return fmt::vprint("x") + sdk_run(); }
      third_party/fmt/include/fmt/core.h: |
        #pragma once
        #define FMT_BEGIN_NAMESPACE namespace fmt { inline namespace v9 {
        #define FMT_END_NAMESPACE } }
        namespace fmt {
        inline namespace v9 {
        int vprint(const char* text);
        }
        }
        #ifdef FMT_HEADER_ONLY
        #include "format-inl.h"
        #endif
      third_party/fmt/include/fmt/format-inl.h: |
        #pragma once
        namespace fmt {
        inline namespace v9 {
        FMT_FUNC int vprint(const char* text) { return text[0] == 0; }
        }
        }
      third_party/fmt/src/format.cc: |
        #define FMT_FUNC
        #include "fmt/core.h"
        #include "fmt/format-inl.h"
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  header-only-as-in-spdlog:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_library(sdk SHARED IMPORTED)
        set_target_properties(sdk PROPERTIES
          IMPORTED_LOCATION ${CMAKE_SOURCE_DIR}/sdk/lib/libsdk.so
          INTERFACE_INCLUDE_DIRECTORIES ${CMAKE_SOURCE_DIR}/sdk/include)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE sdk)
        target_include_directories(app SYSTEM PRIVATE third_party)
      main.cpp: |
        #include "sdk.h"
        #include <spdlog/fmt/fmt.h>
        int main() { return fmt::vprint("x") + sdk_run(); }
      third_party/spdlog/fmt/fmt.h: |
        #pragma once
        #define FMT_HEADER_ONLY
        #define FMT_FUNC inline
        #include "bundled/core.h"
      third_party/spdlog/fmt/bundled/core.h: |
        #pragma once
        #define FMT_BEGIN_NAMESPACE namespace fmt { inline namespace v9 {
        #define FMT_END_NAMESPACE } }
        namespace fmt {
        inline namespace v9 {
        int vprint(const char* text);
        }
        }
        #ifdef FMT_HEADER_ONLY
        #include "format-inl.h"
        #endif
      third_party/spdlog/fmt/bundled/format-inl.h: |
        #pragma once
        namespace fmt {
        inline namespace v9 {
        FMT_FUNC int vprint(const char* text) { return text[0] == 0; }
        }
        }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
