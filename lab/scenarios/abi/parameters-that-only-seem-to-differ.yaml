about: A header chooses a parameter's type or a call by the standard or by the library's macros, and the link works all the
  same.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo CXX)
    set(CMAKE_CXX_STANDARD 17)
    add_executable(app main.cpp)
    target_include_directories(app PRIVATE sdk)
    target_link_libraries(app ${CMAKE_SOURCE_DIR}/sdk/libkit.so)
cases:
  library-namespace-named-filesystem:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        set(CMAKE_CXX_STANDARD 14)
        add_executable(app main.cpp)
        target_include_directories(app PRIVATE sdk)
        target_link_libraries(app ${CMAKE_SOURCE_DIR}/sdk/libkit.so)
      sdk/kit.h: |
        #include <string>
        #if __cplusplus >= 201703L
        #include <filesystem>
        #include <string_view>
        #include <optional>
        #endif
        namespace kit {
        namespace filesystem {
        #if __cplusplus >= 201703L
        int touch(const std::filesystem::path& file);
        #else
        int touch(const std::string& file);
        #endif
        }
        }
      sdk/kit.cpp: |
        #include "kit.h"
        int kit::filesystem::touch(const std::string&) { return 0; }
      main.cpp: |
        #include "kit.h"
        int main() { return kit::filesystem::touch("x"); }
    setup: |
      g++ -std=c++14 -shared -fPIC sdk/kit.cpp -o sdk/libkit.so && rm sdk/kit.cpp
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  fallback-behind-a-namespace-alias:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        set(CMAKE_CXX_STANDARD 14)
        add_executable(app main.cpp)
        target_include_directories(app PRIVATE sdk)
        target_link_libraries(app ${CMAKE_SOURCE_DIR}/sdk/libkit.so)
      sdk/kit.h: |
        #if __cplusplus >= 201703L
        #include <filesystem>
        int load(const std::filesystem::path& file);
        #else
        #include "ghc.h"
        namespace fs = ghc::filesystem;
        int load(const fs::path& file);
        #endif
      sdk/kit.cpp: |
        #include "kit.h"
        int load(const fs::path&) { return 0; }
      main.cpp: |
        #include "kit.h"
        int main() { return load("x"); }
      sdk/ghc.h: |
        namespace ghc { namespace filesystem { struct path { path(const char*) {} }; } }
    setup: |
      g++ -std=c++14 -shared -fPIC sdk/kit.cpp -o sdk/libkit.so && rm sdk/kit.cpp
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  type-spelt-by-a-macro:
    files:
      sdk/kit.h: |
        #include <string>
        #if __cplusplus >= 201703L
        #include <filesystem>
        #include <string_view>
        #include <optional>
        #endif
        #define KIT_TEXT std::string_view
        #ifdef KIT_DOCS
        int parse(std::string_view text);
        #else
        int parse(KIT_TEXT text);
        #endif
      sdk/kit.cpp: |
        #include "kit.h"
        int parse(KIT_TEXT) { return 0; }
      main.cpp: |
        #include "kit.h"
        int main() { return parse("x"); }
    setup: |
      g++ -std=c++17 -shared -fPIC sdk/kit.cpp -o sdk/libkit.so && rm sdk/kit.cpp
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  c-linkage:
    files:
      sdk/kit.h: |
        #include <string>
        #if __cplusplus >= 201703L
        #include <filesystem>
        #include <string_view>
        #include <optional>
        #endif
        extern "C" {
        #if __cplusplus >= 201703L
        int kit_parse(std::string_view text);
        #else
        int kit_parse(const char* text);
        #endif
        }
      sdk/kit.cpp: |
        #include "kit.h"
        int kit_parse(std::string_view) { return 0; }
      main.cpp: |
        #include "kit.h"
        int main() { return kit_parse("x"); }
    setup: |
      g++ -std=c++17 -shared -fPIC sdk/kit.cpp -o sdk/libkit.so && rm sdk/kit.cpp
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  member-type-of-span:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        set(CMAKE_CXX_STANDARD 20)
        add_executable(app main.cpp)
        target_include_directories(app PRIVATE sdk)
        target_link_libraries(app ${CMAKE_SOURCE_DIR}/sdk/libkit.so)
      sdk/kit.h: |
        #include <cstddef>
        #if __cplusplus >= 202002L
        #include <span>
        int reserve_rows(std::span<char>::size_type count);
        #else
        int reserve_rows(std::size_t count);
        #endif
      sdk/kit.cpp: |
        #include "kit.h"
        int reserve_rows(std::size_t) { return 0; }
      main.cpp: |
        #include "kit.h"
        int main() { return reserve_rows(1); }
    setup: |
      g++ -std=c++17 -shared -fPIC sdk/kit.cpp -o sdk/libkit.so && rm sdk/kit.cpp
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  call-is-for-std-sort:
    files:
      sdk/kit.h: |
        #include <string>
        #if __cplusplus >= 201703L
        #include <filesystem>
        #include <string_view>
        #include <optional>
        #endif
        namespace kit {
        int version();
        #if __cplusplus >= 201703L
        int sort(std::string_view text);
        #else
        int sort(const std::string& text);
        #endif
        }
      sdk/kit.cpp: |
        #include "kit.h"
        int kit::version() { return 0; }
        #if __cplusplus >= 201703L
        int kit::sort(std::string_view) { return 0; }
        #else
        int kit::sort(const std::string&) { return 0; }
        #endif
      main.cpp: |
        #include "kit.h"
        #include <algorithm>
        using namespace std;
        int main() { int a[] = {1, 0}; sort(a, a + 2); return kit::version() + a[0]; }
    setup: |
      g++ -std=c++14 -shared -fPIC sdk/kit.cpp -o sdk/libkit.so && rm sdk/kit.cpp
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  call-is-for-a-parameter:
    files:
      sdk/kit.h: |
        #include <string>
        #if __cplusplus >= 201703L
        #include <filesystem>
        #include <string_view>
        #include <optional>
        #endif
        namespace kit {
        int version();
        #if __cplusplus >= 201703L
        int parse(std::string_view text);
        #else
        int parse(const std::string& text);
        #endif
        }
      sdk/kit.cpp: |
        #include "kit.h"
        int kit::version() { return 0; }
        #if __cplusplus >= 201703L
        int kit::parse(std::string_view) { return 0; }
        #else
        int kit::parse(const std::string&) { return 0; }
        #endif
      main.cpp: |
        #include "kit.h"
        template<class F> int run(F &&parse) { return parse(0); }
        int main(){ return kit::version()+run([](int x){return x;});}
    setup: |
      g++ -std=c++14 -shared -fPIC sdk/kit.cpp -o sdk/libkit.so && rm sdk/kit.cpp
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  old-abi-by-flag:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        set(CMAKE_CXX_STANDARD 20)
        add_executable(app main.cpp)
        target_compile_definitions(app PRIVATE _GLIBCXX_USE_CXX11_ABI=0)
      main.cpp: |
        #include <version>
        #include <zlib.h>
        int main() {
        #if defined(__cpp_lib_syncbuf)
          return zlibVersion() == nullptr;
        #endif
        }
      pre.h: |
        #define _GLIBCXX_USE_CXX11_ABI 0
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=g++
    then: cmake --build build && build/app
    expect: pass
  old-abi-in-the-source:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        set(CMAKE_CXX_STANDARD 20)
        add_executable(app main.cpp)
      main.cpp: |
        #define _GLIBCXX_USE_CXX11_ABI 0
        #include <version>
        #include <zlib.h>
        int main() {
        #if defined(__cpp_lib_syncbuf)
          return zlibVersion() == nullptr;
        #endif
        }
      pre.h: |
        #define _GLIBCXX_USE_CXX11_ABI 0
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=g++
    then: cmake --build build && build/app
    expect: pass
