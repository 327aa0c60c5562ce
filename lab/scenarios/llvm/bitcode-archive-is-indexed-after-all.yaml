about: GNU ar cannot read clang's bitcode, but something else gives the archive its index.
files:
  timing.cpp: |
    int ticks() { return 0; }
  main.cpp: |
    int ticks();
    int main() { return ticks(); }
cases:
  archive-finish-overridden:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        string(APPEND CMAKE_CXX_FLAGS " -flto")
        set(CMAKE_CXX_ARCHIVE_FINISH "llvm-ranlib-14 <TARGET>")
        add_library(timing STATIC timing.cpp)
        add_executable(app main.cpp)
        target_link_libraries(app timing)
    env:
      CXX: clang++-14
    command: cmake -S . -B build -DCMAKE_AR=$LAB/gcc-13/bin/x86_64-conda-linux-gnu-ar -DCMAKE_RANLIB=$LAB/gcc-13/bin/x86_64-conda-linux-gnu-ranlib
    then: cmake --build build && build/app
    expect: pass
    may_warn: true
  indexed-after-the-build:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        string(APPEND CMAKE_CXX_FLAGS " -flto")
        add_library(timing STATIC timing.cpp)
        add_executable(app main.cpp)
        target_link_libraries(app timing)
        add_custom_command(TARGET timing POST_BUILD COMMAND llvm-ranlib-14 $<TARGET_FILE:timing>)
    env:
      CXX: clang++-14
    command: cmake -S . -B build -DCMAKE_AR=$LAB/gcc-13/bin/x86_64-conda-linux-gnu-ar -DCMAKE_RANLIB=$LAB/gcc-13/bin/x86_64-conda-linux-gnu-ranlib
    then: cmake --build build && build/app
    expect: pass
  ranlib-is-a-link-to-llvm:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        string(APPEND CMAKE_CXX_FLAGS " -flto")
        add_library(timing STATIC timing.cpp)
        add_executable(app main.cpp)
        target_link_libraries(app timing)
    setup: |
      mkdir tools
      ln -s $LAB/gcc-13/bin/x86_64-conda-linux-gnu-ar tools/sdk-ar
      ln -s /usr/bin/llvm-ranlib-14 tools/sdk-ranlib
    env:
      CXX: clang++-14
    command: cmake -S . -B build -DCMAKE_AR=$PROJECT/tools/sdk-ar -DCMAKE_RANLIB=$PROJECT/tools/sdk-ranlib
    then: cmake --build build && build/app
    expect: pass
    may_warn: true
  plugin-given-to-ar:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        string(APPEND CMAKE_CXX_FLAGS " -flto")
        set(CMAKE_CXX_ARCHIVE_FINISH "")
        add_library(timing STATIC timing.cpp)
        add_executable(app main.cpp)
        target_link_libraries(app timing)
        set_target_properties(timing PROPERTIES STATIC_LIBRARY_OPTIONS "--plugin=/usr/lib/llvm-14/lib/LLVMgold.so")
    env:
      CXX: clang++-14
    command: cmake -S . -B build -DCMAKE_AR=$LAB/gcc-13/bin/x86_64-conda-linux-gnu-ar -DCMAKE_RANLIB=$LAB/gcc-13/bin/x86_64-conda-linux-gnu-ranlib
    then: cmake --build build && build/app
    expect: pass
    may_warn: true
