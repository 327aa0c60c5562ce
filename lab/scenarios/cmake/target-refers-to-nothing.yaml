about: A target refers to a target, folder or language that is not there, and CMake stops before it writes build files.
cases:
  dependency-on-missing-target:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C CXX)
        add_executable(a a.c)
        add_dependencies(a gen)
      a.c: |
        int main(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: dependency target "gen"
    names: gen
  alias-of-missing:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C CXX)
        add_library(x::x ALIAS x)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: cannot create ALIAS target
    names: '"x"'
  imported-include-dir-absent:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C CXX)
        add_library(i INTERFACE IMPORTED)
        set_property(TARGET i PROPERTY INTERFACE_INCLUDE_DIRECTORIES /no/include)
        add_executable(a a.c)
        target_link_libraries(a i)
      a.c: |
        int main(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: includes non-existent path
    names: /no/include
  cu-without-cuda:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C CXX)
        add_library(k STATIC k.cu)
      k.cu: |2+

    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: determine link
    names: CUDA
  cpp-without-cxx:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C)
        add_executable(k k.cpp)
      k.cpp: |
        int main(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: determine link
    names: CXX
  cpp-without-cxx-beside-threads:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C)
        find_package(Threads REQUIRED)
        add_executable(k k.cpp)
        target_link_libraries(k Threads::Threads)
      k.cpp: |
        int main(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: determine link
    names: CXX
  language-from-an-interface-source:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C)
        add_library(start INTERFACE)
        target_sources(start INTERFACE ${CMAKE_SOURCE_DIR}/start.c)
        add_executable(k k.cpp)
        target_link_libraries(k start)
      k.cpp: ''
      start.c: |
        int main(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  location-property:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C CXX)
        add_executable(a a.c)
        get_target_property(l a LOCATION)
      a.c: |
        int main(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: LOCATION property may not be read
    names: LOCATION
  link-trailing-space:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C CXX)
        add_executable(a a.c)
        target_link_libraries(a "-lm ")
      a.c: |
        int main(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: leading or trailing\s+whitespace
    names: white space
  dependency-defined-later:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C CXX)
        add_executable(a a.c)
        add_dependencies(a gen)
        add_subdirectory(tools)
      a.c: |
        int main(void) { return 0; }
      tools/CMakeLists.txt: |
        add_custom_target(gen)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  imported-folder-made-or-unused:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C CXX)
        file(MAKE_DIRECTORY $ENV{HOME}/stage/include)
        add_library(made INTERFACE IMPORTED)
        target_include_directories(made INTERFACE $ENV{HOME}/stage/include)
        add_library(unused INTERFACE IMPORTED)
        target_include_directories(unused INTERFACE /no/include)
        add_executable(a a.c)
        target_include_directories(a PRIVATE /no/include)
        target_link_libraries(a made "-lm -ldl")
      a.c: |
        int main(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  language-enabled-later:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C)
        add_executable(k k.cpp)
        enable_language(CXX)
      k.cpp: |
        int main(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  location-of-an-imported-target:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C CXX)
        add_executable(tool IMPORTED)
        set_property(TARGET tool PROPERTY IMPORTED_LOCATION /bin/sh)
        get_target_property(path tool LOCATION)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  folders-put-before-in-reverse:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C CXX)
        include_directories(BEFORE stub real)
        add_executable(a a.c)
      a.c: |
        #include <c.h>
        int main(void) { return 0; }
      stub/c.h: |
        #error no
      real/c.h: |
        #define REAL
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  install-of-missing-target:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C)
        add_executable(a a.c)
        install(TARGETS a tool DESTINATION bin)
      a.c: |
        int main(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: does not exist
    names: tool
  install-of-targets-that-exist:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C)
        add_executable(a a.c)
        add_subdirectory(s)
        install(TARGETS a tool EXPORT all_of_them RUNTIME DESTINATION bin)
      a.c: |
        int main(void) { return 0; }
      s/CMakeLists.txt: |
        add_executable(tool ../a.c)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  file-of-missing-target:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C)
        add_executable(a a.c)
        add_custom_target(show ALL COMMAND ls $<TARGET_FILE:tool>)
      a.c: |
        int main(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: No target "tool"
    names: tool
  file-of-later-or-guarded-target:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C)
        add_custom_target(show ALL COMMAND ls $<TARGET_FILE:a> $<$<TARGET_EXISTS:tool>:$<TARGET_FILE:tool>>)
        add_executable(a a.c)
      a.c: |
        int main(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  target-named-test:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C)
        enable_testing()
        add_executable(test a.c)
      a.c: |
        int main(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: is reserved
    names: test
  target-named-clean:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C)
        add_custom_target(clean COMMAND true)
      a.c: |
        int main(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: is reserved
    names: clean
  target-named-test-without-ctest:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C)
        add_executable(test a.c)
        add_subdirectory(s)
      a.c: |
        int main(void) { return 0; }
      s/CMakeLists.txt: |
        enable_testing()
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  link-to-program:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C)
        add_executable(a a.c)
        add_library(p SHARED p.c)
        target_link_libraries(p PRIVATE a)
      a.c: |
        int main(void) { return 0; }
      p.c: |
        int plug(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: may not be linked
    names: program
  link-to-module:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C)
        add_executable(a a.c)
        add_library(p MODULE p.c)
        target_link_libraries(a p)
      a.c: |
        int main(void) { return 0; }
      p.c: |
        int plug(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: may not be linked
    names: module
  link-to-program-with-exports:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C)
        set(CMAKE_ENABLE_EXPORTS ON)
        add_executable(a a.c)
        add_library(p MODULE p.c)
        target_link_libraries(p PRIVATE a)
      a.c: |
        int main(void) { return 0; }
      p.c: |
        int plug(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
