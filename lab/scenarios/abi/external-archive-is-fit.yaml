about: The archive of an external project goes into a shared library, and is fit for that.
needs:
- debian
cases:
  pic-variant-installed-under-the-plain-name:
    files:
      CMakeLists.txt: "cmake_minimum_required(VERSION 3.18)\nproject(demo C CXX)\ninclude(ExternalProject)\nset(P ${CMAKE_BINARY_DIR}/prefix)\n\
        ExternalProject_Add(ext SOURCE_DIR ${CMAKE_SOURCE_DIR}/ext\n  CMAKE_ARGS -DCMAKE_INSTALL_PREFIX=${P} \n  BUILD_BYPRODUCTS\
        \ ${P}/lib/libf.a)\nadd_library(d SHARED e.c)\nadd_dependencies(d ext)\ntarget_link_libraries(d ${P}/lib/libf.a)\n"
      main.c: |
        int f(void);
        int main(void) { return f() - 1; }
      ext/f.c: |
        int counter;
        int f(void) { return ++counter; }
      e.c: |
        int f(void);
        int e(void){return f();}
      ext/CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(f C CXX)
        add_library(f STATIC f.c)
        add_library(f_pic STATIC f.c)
        set_target_properties(f_pic PROPERTIES POSITION_INDEPENDENT_CODE ON)
        install(FILES $<TARGET_FILE:f_pic> DESTINATION lib RENAME libf.a)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  configured-header-hides-the-variable:
    files:
      CMakeLists.txt: "cmake_minimum_required(VERSION 3.18)\nproject(demo C CXX)\ninclude(ExternalProject)\nset(P ${CMAKE_BINARY_DIR}/prefix)\n\
        ExternalProject_Add(ext SOURCE_DIR ${CMAKE_SOURCE_DIR}/ext\n  CMAKE_ARGS -DCMAKE_INSTALL_PREFIX=${P} \n  BUILD_BYPRODUCTS\
        \ ${P}/lib/libf.a)\nadd_library(d SHARED e.c)\nadd_dependencies(d ext)\ntarget_link_libraries(d ${P}/lib/libf.a)\n"
      main.c: |
        int f(void);
        int main(void) { return f() - 1; }
      ext/f.c: |
        #include "c.h"
        int counter;
        int f(void) { return ++counter; }
      e.c: |
        int f(void);
        int e(void){return f();}
      ext/CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.18)
        project(f C CXX)
        configure_file(c.h.in c.h)
        include_directories(${CMAKE_BINARY_DIR})
        add_library(f STATIC f.c)
        install(TARGETS f DESTINATION lib)

      ext/c.h.in: |
        #define PRIVATE __attribute__((visibility("hidden")))
        extern PRIVATE int counter;
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
