about: '`cmake --build` does not configure again, so what has appeared on disk since is no part of the build.'
needs:
- debian
cases:
  second-main-beside-a-glob:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        file(GLOB S src/*.cpp)
        add_executable(app ${S})
      src/main.cpp: |
        int main(){return 0;}
    setup: |-
      cmake -S . -B build >/dev/null
      echo "int main() { return 1; }" > src/scratch.cpp
    command: cmake --build build
    then: build/app
    expect: pass
  unfinished-source-beside-a-glob:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        file(GLOB S src/*.cpp)
        add_executable(app ${S})
      src/main.cpp: |
        int main(){return 0;}
    setup: |-
      cmake -S . -B build >/dev/null
      echo "#include <hdf5.h>" > src/io.cpp
    command: cmake --build build
    then: build/app
    expect: pass
  folder-appeared:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        add_executable(app main.cpp)
        if(EXISTS ${CMAKE_SOURCE_DIR}/extra/CMakeLists.txt)
        add_subdirectory(extra)
        endif()
      main.cpp: |
        int main(){return 0;}
    setup: |-
      cmake -S . -B build >/dev/null
      mkdir extra; echo "add_library(x x.cpp)">extra/CMakeLists.txt; echo "#include <hdf5.h>" > extra/x.cpp
    command: cmake --build build
    then: build/app
    expect: pass
  package-installed-since:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        add_executable(app main.cpp)
        find_package(Foo CONFIG QUIET PATHS ${CMAKE_SOURCE_DIR}/../opt)
        if(Foo_FOUND)
        target_compile_definitions(app PRIVATE HAVE_FOO)
        endif()
      main.cpp: |
        #ifdef HAVE_FOO
        #include <foo/foo.h>
        #endif
        int main(){return 0;}
    setup: |-
      cmake -S . -B build >/dev/null
      mkdir ../opt; touch ../opt/FooConfig.cmake
    command: cmake --build build
    then: build/app
    expect: pass
  program-installed-since:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        add_executable(app main.cpp)
        find_program(TIDY mytidy)
        if(TIDY)
        add_custom_target(lint ALL COMMAND ${TIDY} DEPENDS ${CMAKE_SOURCE_DIR}/lint.cfg)
        endif()
      main.cpp: |
        int main(){return 0;}
    setup: |-
      cmake -S . -B build >/dev/null
      mkdir ../bin; ln -s /bin/true ../bin/mytidy
    env:
      PATH: $PROJECT/../bin:$PATH
    command: cmake --build build
    then: build/app
    expect: pass
  second-main-beside-a-glob-under-ninja:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        file(GLOB S src/*.cpp)
        add_executable(app ${S})
      src/main.cpp: |
        int main(){return 0;}
    setup: |-
      cmake -S . -B build -G Ninja >/dev/null
      echo "int main() { return 1; }" > src/scratch.cpp
    command: cmake --build build
    then: build/app
    expect: pass
  unfinished-source-beside-a-glob-under-ninja:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        file(GLOB S src/*.cpp)
        add_executable(app ${S})
      src/main.cpp: |
        int main(){return 0;}
    setup: |-
      cmake -S . -B build -G Ninja >/dev/null
      echo "#include <hdf5.h>" > src/io.cpp
    command: cmake --build build
    then: build/app
    expect: pass
  folder-appeared-that-could-not-be-configured:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_executable(app main.c)
        if(EXISTS ${CMAKE_SOURCE_DIR}/extra/CMakeLists.txt)
          add_subdirectory(extra)
        endif()
      main.c: |
        int main(void) { return 0; }
    setup: |
      cmake -S . -B build >/dev/null
      mkdir extra; echo "add_library(x x.cpp)" > extra/CMakeLists.txt; touch extra/x.cpp
    command: cmake --build build
    then: build/app
    expect: pass
