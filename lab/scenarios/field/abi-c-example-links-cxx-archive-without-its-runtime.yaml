about: A C example is linked with the project's static C++ library and no C++ runtime, so even operator new is undefined.
  How the runtime got lost is inferred. https://github.com/AmokHuginnsson/replxx/pull/54
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(lineedit LANGUAGES C CXX)
    option(LINEEDIT_EXAMPLES "Build the examples" ON)
    add_library(lineedit src/editor.cxx)
    target_include_directories(lineedit PUBLIC include)
    if(LINEEDIT_EXAMPLES)
      add_executable(c-example examples/prompt.c)
      target_include_directories(c-example PRIVATE include)
      target_link_libraries(c-example PRIVATE $<TARGET_FILE:lineedit>)
      add_dependencies(c-example lineedit)
    endif()
  include/lineedit.h: |
    #ifdef __cplusplus
    extern "C"
    #endif
    int le_width(const char* text);
  src/editor.cxx: |
    #include "lineedit.h"
    #include <string>
    int le_width(const char* text) { return std::string(text).append("> ").size(); }
  examples/prompt.c: |
    #include "lineedit.h"
    int main(void) { return le_width("a") != 3; }
cases:
  static:
    command: cmake -S . -B build
    then: cmake --build build && build/c-example
    expect: block
    symptom: undefined reference to .(std::|operator)
    names: stdc\+\+|C\+\+ (runtime|standard library)|LINKER_LANGUAGE|lineedit
  links-the-target:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(lineedit LANGUAGES C CXX)
        option(LINEEDIT_EXAMPLES "Build the examples" ON)
        add_library(lineedit src/editor.cxx)
        target_include_directories(lineedit PUBLIC include)
        if(LINEEDIT_EXAMPLES)
          add_executable(c-example examples/prompt.c)
          target_include_directories(c-example PRIVATE include)
          target_link_libraries(c-example PRIVATE lineedit)
          add_dependencies(c-example lineedit)
        endif()
    command: cmake -S . -B build
    then: cmake --build build && build/c-example
    expect: pass
  shared:
    command: cmake -S . -B build -DBUILD_SHARED_LIBS=ON
    then: cmake --build build && build/c-example
    expect: pass
