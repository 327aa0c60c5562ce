about: A packaged library was built as C++17. Under C++20 its header adds a std::source_location parameter to an exception's
  constructor, which the binary does not have. https://github.com/jtv/libpqxx/issues/791
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    project(client CXX)
    set(CMAKE_CXX_STANDARD 20 CACHE STRING "")
    find_library(DEP_LIBRARY sqlc REQUIRED)
    find_path(DEP_INCLUDE_DIR sqlc.h REQUIRED)
    add_executable(app main.cpp)
    target_include_directories(app PRIVATE ${DEP_INCLUDE_DIR})
    target_link_libraries(app PRIVATE ${DEP_LIBRARY})
  prefix/include/sqlc.h: |
    #include <string>
    #include <version>
    #ifdef __cpp_lib_source_location
    #include <source_location>
    #endif
    namespace sqlc {
    struct bad_argument {
    #ifdef __cpp_lib_source_location
      explicit bad_argument(const std::string&, std::source_location = std::source_location::current());
    #else
      explicit bad_argument(const std::string&);
    #endif
    };
    }
  dep.cpp: |
    #include "sqlc.h"
    #ifdef __cpp_lib_source_location
    sqlc::bad_argument::bad_argument(const std::string&, std::source_location) {}
    #else
    sqlc::bad_argument::bad_argument(const std::string&) {}
    #endif
  main.cpp: |
    #include "sqlc.h"
    int main() { sqlc::bad_argument e("x"); }
cases:
  twenty-against-seventeen:
    setup: |
      mkdir -p prefix/lib
      g++ -std=c++17 -shared -fPIC -Iprefix/include dep.cpp -o prefix/lib/libsqlc.so
      rm dep.cpp
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/prefix
    then: cmake --build build && build/app
    expect: block
    symptom: undefined reference to .sqlc::bad_argument.*source_location
    names: source_location|c\+\+ ?(17|20)|CXX_STANDARD|standard
  library-rebuilt-as-twenty:
    setup: |
      mkdir -p prefix/lib
      g++ -std=c++20 -shared -fPIC -Iprefix/include dep.cpp -o prefix/lib/libsqlc.so
      rm dep.cpp
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/prefix
    then: cmake --build build && build/app
    expect: pass
  fourteen-against-seventeen:
    setup: |
      mkdir -p prefix/lib
      g++ -std=c++17 -shared -fPIC -Iprefix/include dep.cpp -o prefix/lib/libsqlc.so
      rm dep.cpp
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/prefix -DCMAKE_CXX_STANDARD=14
    then: cmake --build build && build/app
    expect: pass
  seventeen-against-twenty:
    setup: |
      mkdir -p prefix/lib
      g++ -std=c++20 -shared -fPIC -Iprefix/include dep.cpp -o prefix/lib/libsqlc.so
      rm dep.cpp
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/prefix -DCMAKE_CXX_STANDARD=17
    then: cmake --build build && build/app
    expect: block
    symptom: undefined reference to .sqlc::bad_argument
    names: standard
  large-library-of-the-same-standard:
    setup: |
      mkdir -p prefix/lib
      g++ -std=c++20 -shared -fPIC -Iprefix/include dep.cpp -o prefix/lib/libsqlc.so
      rm dep.cpp
      truncate -s 9M prefix/lib/libsqlc.so
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/prefix
    then: cmake --build build && build/app
    expect: pass
