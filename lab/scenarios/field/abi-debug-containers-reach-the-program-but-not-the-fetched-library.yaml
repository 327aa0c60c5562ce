about: A project's Debug flags turn on libstdc++'s checked containers, but the fetched HTTP library is compiled without them, so a function
  that takes a map has two names. How the flag misses the library is inferred from the log. https://github.com/libcpr/cpr/issues/1017
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(qclient CXX)
    set(CMAKE_CXX_STANDARD 17)
    include(FetchContent)
    FetchContent_Declare(webreq SOURCE_DIR ${PROJECT_SOURCE_DIR}/extern/webreq)
    FetchContent_MakeAvailable(webreq)
    set(CMAKE_CXX_FLAGS_DEBUG "${CMAKE_CXX_FLAGS_DEBUG} -O0 -D_GLIBCXX_DEBUG")
    add_executable(submit src/submit.cpp)
    target_link_libraries(submit PRIVATE webreq::webreq)
  src/submit.cpp: |
    #include <webreq/session.h>
    int main() {
      webreq::Session s;
      return s.set_fields({{"token", "x"}}) == 1 ? 0 : 1;
    }
  extern/webreq/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(webreq CXX)
    add_library(webreq session.cpp)
    add_library(webreq::webreq ALIAS webreq)
    target_include_directories(webreq PUBLIC include)
  extern/webreq/include/webreq/session.h: |
    #pragma once
    #include <map>
    #include <string>
    namespace webreq {
    using Fields = std::map<std::string, std::string>;
    struct Session { int set_fields(const Fields& fields); };
    }
  extern/webreq/session.cpp: |
    #include <webreq/session.h>
    int webreq::Session::set_fields(const Fields& fields) { return int(fields.size()); }
cases:
  debug:
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Debug
    then: cmake --build build && build/submit
    expect: block
    symptom: undefined reference to .*set_fields\(std::__debug::map
    names: (?i)_GLIBCXX_DEBUG|__debug|debug (mode|containers)
  flag-set-before-the-fetch:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(qclient CXX)
        set(CMAKE_CXX_STANDARD 17)
        set(CMAKE_CXX_FLAGS_DEBUG "${CMAKE_CXX_FLAGS_DEBUG} -O0 -D_GLIBCXX_DEBUG")
        include(FetchContent)
        FetchContent_Declare(webreq SOURCE_DIR ${PROJECT_SOURCE_DIR}/extern/webreq)
        FetchContent_MakeAvailable(webreq)
        add_executable(submit src/submit.cpp)
        target_link_libraries(submit PRIVATE webreq::webreq)
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Debug
    then: cmake --build build && build/submit
    expect: pass
  release:
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build && build/submit
    expect: pass
