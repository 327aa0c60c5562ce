about: A key-value store added with add_subdirectory hard-codes -fno-rtti for itself. The application keeps RTTI
  and derives its own comparator from a class of the store. https://github.com/google/leveldb/issues/731
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(ledger CXX)
    set(APP_EXEC ledger)
    add_subdirectory(kvstore)
    add_executable(${APP_EXEC} main.cc order.cc)
    target_link_libraries(${APP_EXEC} kvstore)
  kvstore/CMakeLists.txt: |
    project(kvstore CXX)
    if(NOT MSVC)
      string(REPLACE "-frtti" "" CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS}")
      string(APPEND CMAKE_CXX_FLAGS " -fno-exceptions -fno-rtti")
    endif()
    add_library(kvstore util/ordering.cc)
    target_include_directories(kvstore PUBLIC include)
  kvstore/include/kv/ordering.h: |
    namespace kv {
    class Ordering {
     public:
      virtual ~Ordering();
      virtual int Compare(int a, int b) const = 0;
    };
    }
  kvstore/util/ordering.cc: |
    #include "kv/ordering.h"
    kv::Ordering::~Ordering() = default;
  order.cc: |
    #include "kv/ordering.h"
    class Newest : public kv::Ordering {
      int Compare(int a, int b) const override { return b - a; }
    };
    kv::Ordering* newest() { return new Newest; }
  main.cc: |
    #include "kv/ordering.h"
    kv::Ordering* newest();
    int main() { return newest()->Compare(1, 1); }
cases:
  own-comparator:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .typeinfo for kv::Ordering
    names: rtti|typeinfo
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.13)
        project(ledger CXX)
        set(APP_EXEC ledger)
        add_subdirectory(kvstore)
        add_executable(${APP_EXEC} main.cc order.cc)
        target_link_libraries(${APP_EXEC} kvstore)
        set_source_files_properties(order.cc PROPERTIES COMPILE_FLAGS -fno-rtti)
    command: cmake -S . -B build
    then: cmake --build build && build/ledger
    expect: pass
  parent-turns-rtti-back-on:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.13)
        project(ledger CXX)
        set(APP_EXEC ledger)
        add_subdirectory(kvstore)
        add_executable(${APP_EXEC} main.cc order.cc)
        target_link_libraries(${APP_EXEC} kvstore)
        target_compile_options(kvstore PRIVATE -frtti)
    command: cmake -S . -B build
    then: cmake --build build && build/ledger
    expect: pass
