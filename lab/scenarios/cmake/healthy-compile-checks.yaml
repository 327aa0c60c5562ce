about: A project stops unless a check_* macro succeeds, and it does, through a setting or a spelling that is easy to overlook.
needs:
- cmake-4
cases:
  result-name-is-a-macro:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app C CXX)
        include(CheckCSourceCompiles)
        set(CMAKE_REQUIRED_DEFINITIONS -DX=1)
        check_c_source_compiles("int main(void){return HAVE_IT-X;}" HAVE_IT)
        if(NOT HAVE_IT)
        message(FATAL_ERROR no)
        endif()
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  check-with-link-directories:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app C CXX)
        include(CheckFunctionExists)
        set(CMAKE_REQUIRED_LINK_DIRECTORIES $ENV{HOME}/p/lib)
        set(CMAKE_REQUIRED_LIBRARIES f)
        check_function_exists(f OK)
        if(NOT OK)
        message(FATAL_ERROR no)
        endif()
    setup: |
      mkdir -p ~/p/{lib,include} && cd ~ && echo 'int f(void) { return 0; }' > f.c && echo 'int f(void);' > p/include/f.h
      gcc -c f.c && ar rcs p/lib/libf.a f.o
    env:
      PATH: $LAB/cmake-4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  check-with-standard-libraries:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app C CXX)
        include(CheckFunctionExists)
        check_function_exists(cos OK)
        if(NOT OK)
        message(FATAL_ERROR no)
        endif()
      t.cmake: |
        set(CMAKE_C_STANDARD_LIBRARIES -lm)
    command: cmake -S . -B build -DCMAKE_TOOLCHAIN_FILE=$PWD/t.cmake
    then: cmake --build build
    expect: pass
  check-with-config-flags:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app C CXX)
        set(CMAKE_TRY_COMPILE_CONFIGURATION Release)
        include(CheckSymbolExists)
        check_symbol_exists(NDEBUG stdio.h OK)
        if(NOT OK)
        message(FATAL_ERROR no)
        endif()
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  check-with-optimized-keyword:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app C CXX)
        include(CheckFunctionExists)
        set(CMAKE_REQUIRED_LIBRARIES optimized m debug m)
        check_function_exists(cos OK)
        if(NOT OK)
        message(FATAL_ERROR no)
        endif()
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  check-with-archive-name:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app C CXX)
        include(CheckFunctionExists)
        set(CMAKE_REQUIRED_LIBRARIES libm.so)
        check_function_exists(cos OK)
        if(NOT OK)
        message(FATAL_ERROR no)
        endif()
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
