about: A static library without -fPIC goes into a shared one, and throws if a call of SQLite fails.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo CXX)
    add_library(db STATIC store.cpp)
    add_library(api SHARED api.cpp)
    target_link_libraries(api db sqlite3)
  store.cpp: |
    #include <sqlite3.h>
    #include <stdexcept>

    sqlite3 *open_database(const char *path) {
      sqlite3 *db;
      if (sqlite3_open(path, &db) != SQLITE_OK) throw std::runtime_error("open");
      return db;
    }
  api.cpp: |
    struct sqlite3;
    sqlite3 *open_database(const char *path);

    void run() { open_database(":memory:"); }
cases:
  broken:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: fPIC
    names: PIC|POSITION
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_library(db STATIC store.cpp)
        set_property(TARGET db PROPERTY POSITION_INDEPENDENT_CODE ON)
        add_library(api SHARED api.cpp)
        target_link_libraries(api db sqlite3)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
