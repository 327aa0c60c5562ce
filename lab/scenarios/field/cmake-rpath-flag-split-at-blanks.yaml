about: The C++ flags hold a linker option written with blanks in place of commas, and GCC rejects it. https://github.com/zoq/nes/issues/2
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(arcade C CXX)
    option(DEBUG "Debug symbols" OFF)
    if(CMAKE_COMPILER_IS_GNUCC OR CMAKE_CXX_COMPILER_ID MATCHES "Clang")
      set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -std=c++11 -fPIC -Wl -rpath /usr/local/lib/gcc48")
    endif()
    if(DEBUG)
      add_definitions(-g)
    endif()
    set(relay_sources relay.cpp)
    add_executable(relay ${relay_sources})
  relay.cpp: |
    int main() { return 0; }
cases:
  as-reported:
    command: cmake -S . -B build
    then: cmake --build build && build/relay
    expect: block
    symptom: unrecognized command.line option .-(Wl|rpath)
    names: -Wl|rpath
  fixed:
    command: cmake -S . -B build
    then: cmake --build build && build/relay
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.5)
        project(arcade C CXX)
        option(DEBUG "Debug symbols" OFF)
        if(CMAKE_COMPILER_IS_GNUCC OR CMAKE_CXX_COMPILER_ID MATCHES "Clang")
          set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -std=c++11")
        endif()
        if(DEBUG)
          add_definitions(-g)
        endif()
        set(relay_sources relay.cpp)
        add_executable(relay ${relay_sources})
    expect: pass
  near-miss:
    command: cmake -S . -B build
    then: cmake --build build && build/relay
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.5)
        project(arcade C CXX)
        option(DEBUG "Debug symbols" OFF)
        if(CMAKE_COMPILER_IS_GNUCC OR CMAKE_CXX_COMPILER_ID MATCHES "Clang")
          set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -std=c++11 -fPIC -Wl,-rpath,/usr/local/lib/gcc48")
        endif()
        if(DEBUG)
          add_definitions(-g)
        endif()
        set(relay_sources relay.cpp)
        add_executable(relay ${relay_sources})
    expect: pass
