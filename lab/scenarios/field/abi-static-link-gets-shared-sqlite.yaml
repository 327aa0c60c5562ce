about: The program is linked with -static, while the package of a header-only wrapper resolves SQLite to the shared library although
  the archive lies beside it. https://github.com/fnc12/sqlite_orm/issues/1205
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(ledger CXX)
    find_package(RowMap REQUIRED)
    add_executable(ledger main.cpp)
    target_link_libraries(ledger PRIVATE rowmap::rowmap -static)
  main.cpp: |
    #include <rowmap.h>
    int main() { return rowmap::ready() ? 0 : 1; }
setup: |
  mkdir -p ~/local/include ~/local/lib/cmake/RowMap && cd ~/local
  printf '#include <sqlite3.h>\nnamespace rowmap { inline bool ready() { return sqlite3_initialize() == SQLITE_OK; } }\n' > include/rowmap.h
  cat > lib/cmake/RowMap/RowMapConfig.cmake <<'END'
  include(CMakeFindDependencyMacro)
  find_dependency(SQLite3)
  get_filename_component(_root "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  add_library(rowmap::rowmap INTERFACE IMPORTED)
  set_target_properties(rowmap::rowmap PROPERTIES
    INTERFACE_INCLUDE_DIRECTORIES "${_root}/include"
    INTERFACE_LINK_LIBRARIES SQLite::SQLite3)
  END
cases:
  shared-object-in-static-link:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/local
    then: cmake --build build && build/ledger
    expect: block
    symptom: attempted static link of dynamic object
    names: -static|libsqlite3\.so|static.*(shared|dynamic)
  archive-named:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/local -DSQLite3_LIBRARY=/usr/lib/x86_64-linux-gnu/libsqlite3.a
    then: cmake --build build && build/ledger
    expect: pass
  only-runtimes-static:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(ledger CXX)
        find_package(RowMap REQUIRED)
        add_executable(ledger main.cpp)
        target_link_libraries(ledger PRIVATE rowmap::rowmap -static-libgcc -static-libstdc++)
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/local
    then: cmake --build build && build/ledger
    expect: pass
