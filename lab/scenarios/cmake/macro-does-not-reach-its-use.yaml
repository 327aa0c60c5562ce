about: A source uses a macro as a value, and the build defines it only for another target or under another option.
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(shelf VERSION 2.1 LANGUAGES CXX)
    set(SCOPE PRIVATE CACHE STRING "")
    add_library(core core.cpp)
    target_compile_definitions(core ${SCOPE} SHELF_VERSION="${PROJECT_VERSION}")
    add_executable(app main.cpp)
    target_link_libraries(app core)
  core.cpp: |
    const char* version() { return SHELF_VERSION; }
  main.cpp: |
    #include <iostream>
    int main() { std::cout << SHELF_VERSION << '\n'; }
cases:
  private:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: SHELF_VERSION. was not declared
    names: SHELF_VERSION.*CMakeLists.txt
  public:
    command: cmake -S . -B build -DSCOPE=PUBLIC
    then: cmake --build build
    expect: pass
  in-the-flags:
    command: cmake -S . -B build -DCMAKE_CXX_FLAGS=-DSHELF_VERSION=0
    then: cmake --build build
    expect: pass
  has-a-default:
    files:
      main.cpp: |
        #include <iostream>
        #ifndef SHELF_VERSION
        #define SHELF_VERSION "unknown"
        #endif
        int main() { std::cout << SHELF_VERSION << '\n'; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  used-only-if-defined:
    files:
      main.cpp: |
        #include <iostream>
        int main() {
        #ifdef SHELF_VERSION
          std::cout << SHELF_VERSION << '\n';
        #endif
        }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  only-its-spelling-is-used:
    files:
      main.cpp: |
        #include <iostream>
        #define TEXT(x) #x
        int main() { std::cout << TEXT(SHELF_VERSION) << '\n'; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  also-a-constant:
    files:
      main.cpp: |
        #include <iostream>
        enum { FIRST, SHELF_VERSION };
        int main() { std::cout << SHELF_VERSION << '\n'; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  option-is-off:
    files:
      CMakeLists.txt: &optional |
        cmake_minimum_required(VERSION 3.16)
        project(shelf C)
        if(WITH_DATA)
          add_definitions(-DDATA_FOLDER="/opt/shelf" -DPATH_MAX=512)
        endif()
        add_executable(app main.c)
      main.c: |
        #include <stdio.h>
        int main(void) { return puts(DATA_FOLDER) < 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: DATA_FOLDER. undeclared
    names: DATA_FOLDER
  the-system-has-it:
    files:
      CMakeLists.txt: *optional
      main.c: |
        #include <limits.h>
        int main(void) { return PATH_MAX < 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  for-one-source:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(shelf CXX)
        add_executable(app main.cpp)
        set_source_files_properties(main.cpp PROPERTIES COMPILE_FLAGS -DSHELF_VERSION=2)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  by-an-earlier-source-of-a-unity-build:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(shelf CXX)
        if(RELEASE)
          add_definitions(-DSHELF_VERSION=2)
        endif()
        add_executable(app first.cpp main.cpp)
      first.cpp: |
        #define SHELF_VERSION 0
    command: cmake -S . -B build -DCMAKE_UNITY_BUILD=ON
    then: cmake --build build
    expect: pass
  by-another-define-flag:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(shelf CXX)
        if(RELEASE)
          add_definitions(-DSHELF_VERSION=2)
        endif()
        set(CMAKE_CXX_DEFINE_FLAG -DSHELF_)
        add_compile_definitions(VERSION=0)
        add_executable(app main.cpp)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
