about: The outer configure makes lib64 a link to lib in the prefix, so either folder holds the external library.
needs:
- debian
cases:
  installs-through-the-link:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        include(ExternalProject)
        set(P ${CMAKE_SOURCE_DIR}/deps)
        file(MAKE_DIRECTORY ${P}/lib)
        execute_process(COMMAND ${CMAKE_COMMAND} -E create_symlink lib ${P}/lib64)
        ExternalProject_Add(g SOURCE_DIR ${CMAKE_SOURCE_DIR}/g PREFIX ${P} CMAKE_ARGS -DCMAKE_INSTALL_PREFIX=${P} )

        add_executable(a a.c)
        add_dependencies(a g)
        target_link_libraries(a ${P}/lib/libg.a)
      a.c: |
        int g(void);int main(){return g();}
      g/g.c: |
        int g(void){return 0;}
      g/CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        add_library(g g.c)
        install(TARGETS g DESTINATION lib64)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
