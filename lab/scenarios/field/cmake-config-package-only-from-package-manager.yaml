about: A node asks for its dependencies in config mode, as its package manager provides them. Configured without the manager's toolchain
  file, no package file is found. https://github.com/Zilliqa/zq1/issues/3606
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.19)
    project(ledger C)
    list(APPEND CMAKE_MODULE_PATH ${CMAKE_SOURCE_DIR}/cmake)
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
      message(STATUS "Configuring for Linux")
    endif()
    find_package(Libevent REQUIRED)
    find_package(docstore CONFIG REQUIRED)
    add_executable(ledger main.c)
    target_link_libraries(ledger libevent::core docstore::docstore)
  main.c: |
    int event_init(void), doc_init(void);
    int main(void) { return event_init() + doc_init(); }
setup: |
  mkdir -p ~/ports/installed/{lib,share/{libevent,docstore}} && cd ~/ports
  echo 'list(APPEND CMAKE_PREFIX_PATH "${CMAKE_CURRENT_LIST_DIR}/installed")' > toolchain.cmake
  port() {
    echo "int $3_init(void) { return 0; }" | cc -xc -c -o $3.o - && ar rcs installed/lib/lib$3.a $3.o
    cat > installed/share/$1 <<X
  add_library($2 STATIC IMPORTED)
  set_target_properties($2 PROPERTIES IMPORTED_LOCATION "$PWD/installed/lib/lib$3.a")
  X
  }
  port libevent/LibeventConfig.cmake libevent::core event
  port docstore/docstore-config.cmake docstore::docstore doc
cases:
  no-toolchain-file:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: provided by\s+"Libevent"
    names: libevent|docstore
  toolchain-file:
    command: cmake -S . -B build -DCMAKE_TOOLCHAIN_FILE=$HOME/ports/toolchain.cmake
    then: cmake --build build
    expect: pass
  prefix-in-environment:
    env:
      CMAKE_PREFIX_PATH: $HOME/ports/installed
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
