about: A file seems absent or wrong, but a step makes, replaces or patches it, or a pattern finds it.
cases:
  library-made-by-script:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app C CXX)
        add_custom_target(x COMMAND sh mk.sh WORKING_DIRECTORY ${CMAKE_SOURCE_DIR}/v)
        add_executable(a a.c)
        target_include_directories(a PRIVATE out)
        target_link_directories(a PRIVATE out)
        target_link_libraries(a f)
        add_dependencies(a x)
      a.c: |
        #include <f.h>
        int f(void);
        int main(void) { return f(); }
      v/mk.sh: |
        mkdir -p ../out; cd ../out; touch f.h; echo "int f(void){return 0;}" > f.c; gcc -c f.c; ar rcs libf.a f.o
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  header-made-by-script:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app C CXX)
        add_custom_target(g COMMAND ${CMAKE_COMMAND} -P ${CMAKE_SOURCE_DIR}/cmake/g.cmake)
        add_executable(a a.c)
        add_dependencies(a g)
      cmake/g.cmake: |
        file(WRITE ${CMAKE_CURRENT_LIST_DIR}/../v.h "")
      a.c: |
        #include "v.h"
        int main(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  generated-header-shadows-stub:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app C CXX)
        configure_file(c.h.in c.h)
        add_executable(a a.c)
        target_include_directories(a PRIVATE ${CMAKE_BINARY_DIR} stub)
      a.c: |
        #include <c.h>
        int main(void) { return 0; }
      c.h.in: ''
      stub/c.h: |
        #error run cmake
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  patched-while-configuring:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app C CXX)
        execute_process(COMMAND sed -i /error/d src/a.c WORKING_DIRECTORY ${CMAKE_SOURCE_DIR})
        execute_process(COMMAND sed -i /FATAL/d ${CMAKE_SOURCE_DIR}/s/CMakeLists.txt)
        add_subdirectory(s)
        add_executable(a src/a.c)
      src/a.c: |
        #error no
        int main(void) { return 0; }
      s/CMakeLists.txt: |
        message(FATAL_ERROR no)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  search-path-with-a-wildcard:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app C CXX)
        find_library(F f REQUIRED)
        find_library(G NAMES libf.a NAMES_PER_DIR HINTS ENV NOPE REQUIRED)
        find_file(H f.h PATHS "$ENV{HOME}/*/include" NO_DEFAULT_PATH REQUIRED)
    setup: |
      mkdir -p ~/p/{lib,include} && cd ~ && echo 'int f(void) { return 0; }' > f.c && echo 'int f(void);' > p/include/f.h
      gcc -c f.c && ar rcs p/lib/libf.a f.o
    command: cmake -S . -B build -DCMAKE_INSTALL_PREFIX=$HOME/p
    then: cmake --build build
    expect: pass
  script-whose-log-is-captured:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app C)
        execute_process(COMMAND ${CMAKE_COMMAND} -P ${CMAKE_SOURCE_DIR}/cmake/v.cmake OUTPUT_VARIABLE log)
        add_executable(a src/a.c)
      cmake/v.cmake: |
        file(WRITE ${CMAKE_CURRENT_LIST_DIR}/../src/revision.h "")
      src/a.c: |
        #include "revision.h"
        int main(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  step-that-declares-only-a-stamp:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app C)
        add_custom_command(OUTPUT made.stamp COMMAND sh ${CMAKE_SOURCE_DIR}/make.sh COMMAND touch made.stamp)
        add_executable(a src/a.c made.stamp)
      make.sh: |
        touch "$(dirname "$0")/src/revision.h"
      src/a.c: |
        #include "revision.h"
        int main(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  header-made-by-a-program-of-the-build:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C)
        add_executable(maker m.c)
        target_compile_definitions(maker PRIVATE OUT="${CMAKE_SOURCE_DIR}/table.h")
        add_custom_target(table COMMAND maker)
        add_executable(a a.c)
        add_dependencies(a table)
      a.c: |
        #include "table.h"
        int main(void) { return 0; }
      m.c: |
        #include <stdio.h>
        int main(void) { return !fopen(OUT, "w"); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  header-only-precompiled:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app C)
        add_executable(a a.c)
      a.c: |
        #include "common.h"
        int main(void) { return ZERO; }
    setup: |
      echo '#define ZERO 0' > common.h && gcc common.h && rm common.h
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  folder-added-by-a-watch:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app C)
        add_executable(a a.c)
        function(finish)
          if(TARGET a)
            target_include_directories(a PRIVATE include)
          endif()
        endfunction()
        variable_watch(DONE finish)
        set(DONE ON)
      a.c: |
        #include <late.h>
        int main(void) { return ZERO; }
      include/late.h: |
        #define ZERO 0
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
