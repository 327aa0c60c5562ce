about: Each comes close to something that CMake refuses, and builds.
files:
  a.c: |
    int main(void) { return 0; }
  l.c: |
    int l(void) { return 0; }
cases:
  exported-program-links-a-private-library:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(p C)
        add_library(x STATIC l.c)
        add_executable(a a.c)
        target_link_libraries(a x)
        install(TARGETS a EXPORT e DESTINATION bin)
        install(EXPORT e DESTINATION lib)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  subproject-skips-its-install-rules:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(p C)
        add_subdirectory(s)
      s/CMakeLists.txt: |
        set(CMAKE_SKIP_INSTALL_RULES ON)
        add_library(x STATIC ../l.c)
        add_library(y STATIC ../l.c)
        target_link_libraries(y x)
        install(TARGETS y EXPORT e DESTINATION bin)
        install(EXPORT e DESTINATION lib)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  subproject-has-its-own-prefix:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(p C)
        add_subdirectory(s)
      s/CMakeLists.txt: |
        add_library(y STATIC ../l.c)
        set(CMAKE_INSTALL_PREFIX ${CMAKE_BINARY_DIR}/inst)
        target_include_directories(y PUBLIC ${CMAKE_INSTALL_PREFIX}/include)
        install(TARGETS y EXPORT e DESTINATION bin)
        install(EXPORT e DESTINATION lib)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  second-destination-is-empty:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(p C)
        install(FILES a.c DESTINATION x DESTINATION ${NONE2})
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  absent-folder-behind-an-expression:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 2.8.11)
        project(p C)
        add_library(i INTERFACE IMPORTED)
        set_target_properties(i PROPERTIES INTERFACE_INCLUDE_DIRECTORIES /nonexistent/inc)
        add_library(l STATIC l.c)
        target_link_libraries(l $<1:i>)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  generated-without-the-word-properties:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(p C)
        set_source_files_properties(gone.h GENERATED)
        add_executable(a a.c gone.h)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  command-in-its-oldest-form:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 2.8)
        project(p C)
        add_executable(a a.c g.c)
        add_custom_command(SOURCE ${CMAKE_SOURCE_DIR}/l.c COMMAND cp ARGS ${CMAKE_SOURCE_DIR}/l.c g.c TARGET a OUTPUTS ${CMAKE_BINARY_DIR}/g.c)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  output-named-by-an-expression:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(p C)
        add_custom_command(OUTPUT g$<CONFIG>.c COMMAND touch g$<CONFIG>.c)
        add_executable(a a.c g.c)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  source-from-a-step-of-an-external-project:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(p C)
        include(ExternalProject)
        ExternalProject_Add(e DOWNLOAD_COMMAND "" CONFIGURE_COMMAND "" BUILD_COMMAND "" INSTALL_COMMAND "")
        ExternalProject_Add_Step(e gen COMMAND touch ${CMAKE_BINARY_DIR}/g.c BYPRODUCTS ${CMAKE_BINARY_DIR}/g.c)
        add_executable(a a.c ${CMAKE_BINARY_DIR}/g.c)
        add_dependencies(a e)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  cache-listed-as-a-source:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(p C)
        add_executable(a a.c ${CMAKE_BINARY_DIR}/CMakeCache.txt)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  link-language-by-the-old-property:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(p CXX)
        add_library(l l.c)
        set_target_properties(l PROPERTIES HAS_CXX 1)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  objects-of-a-language-that-is-off:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(p CXX)
        add_library(o OBJECT l.c)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  unused-interface-depends-on-nothing:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(p C)
        add_library(i INTERFACE)
        add_dependencies(i gone)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  required-is-taken-as-the-doc:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(p C)
        find_package(Nope QUIET COMPONENTS REQUIRED_X)
        find_library(N nope DOC REQUIRED)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  guard-looks-for-the-compiler-record:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(p C)
        if(NOT EXISTS ${CMAKE_BINARY_DIR}/CMakeFiles/${CMAKE_VERSION}/CMakeCCompiler.cmake)
        message(FATAL_ERROR no)
        endif()
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  import-named-like-a-local-alias:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C)
        add_subdirectory(s)
        add_library(n::k INTERFACE IMPORTED)
        set_target_properties(n::k PROPERTIES INTERFACE_COMPILE_DEFINITIONS X)
      s/CMakeLists.txt: |
        add_library(k INTERFACE IMPORTED)
        add_library(n::k ALIAS k)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  old-command-for-an-absent-target:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 2.8)
        project(p C)
        add_custom_command(TARGET gone POST_BUILD COMMAND true)
        add_executable(a a.c)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  generated-named-without-its-extension:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(p C)
        set_source_files_properties(g PROPERTIES GENERATED 1 HEADER_FILE_ONLY 1)
        add_library(l l.c g.h)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
