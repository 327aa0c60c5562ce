about: >
  The checkout was moved together with its build folder, whose cache still names the old source and
  build paths. https://github.com/EOSIO/eos/issues/4885
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(ledger C)
    option(ENABLE_COVERAGE "Instrument for coverage" OFF)
    if(ENABLE_COVERAGE)
      string(APPEND CMAKE_C_FLAGS " --coverage")
    endif()
    add_subdirectory(programs)
  programs/CMakeLists.txt: |
    add_executable(ledgerd node.c)
  programs/node.c: |
    int main(void) { return 0; }
setup: |
  old=$HOME/dev/ledger
  mkdir -p $old
  cp -r CMakeLists.txt programs $old/
  cmake -S $old -B $old/build > /dev/null
  mv $old/build build
  rm -r $old
cases:
  old-cache:
    folder: build
    command: cmake -DCMAKE_BUILD_TYPE=Release -DENABLE_COVERAGE=false ..
    then: make
    expect: block
    symptom: is different than the directory|does not match the source
    names: (?i)cache
  fixed:
    setup: rm -r build && mkdir build
    folder: build
    command: cmake -DCMAKE_BUILD_TYPE=Release -DENABLE_COVERAGE=false ..
    then: make
    expect: pass
  old-cache-with-fresh:
    folder: build
    command: cmake --fresh -DCMAKE_BUILD_TYPE=Release -DENABLE_COVERAGE=false -S .. -B .
    then: make
    expect: pass
