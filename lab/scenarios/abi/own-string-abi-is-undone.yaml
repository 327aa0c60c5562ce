about: A source or a forced header defines the string ABI, and the link still finds all that it needs.
needs:
- debian
cases:
  compat-library-includes-the-source-under-the-old-abi:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_library(core STATIC core.cpp)
        add_executable(app main.cpp)
        target_link_libraries(app core)
        add_library(old STATIC old.cpp)
        target_link_libraries(app old)
      core.cpp: |
        #include "core.h"
        std::string greet(){return "a";}
      main.cpp: |
        #define _GLIBCXX_USE_CXX11_ABI 0
        #include "core.h"
        int main(){return greet().size()-1;}
      core.h: |
        #pragma once
        #include <string>
        std::string greet();
      old.cpp: |
        #define _GLIBCXX_USE_CXX11_ABI 0
        #include "core.cpp"
    command: cmake -S . -B build
    then: |-
      cmake --build build
      build/app
    expect: pass
  source-undefines-what-the-forced-header-set:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_library(core STATIC core.cpp)
        add_executable(app main.cpp)
        target_link_libraries(app core)
        target_compile_options(core PRIVATE "SHELL:-include ${CMAKE_SOURCE_DIR}/a.h")
      core.cpp: |
        #undef _GLIBCXX_USE_CXX11_ABI
        #include "core.h"
        std::string greet(){return "a";}
      main.cpp: |
        #include "core.h"
        int main(){return greet().size()-1;}
      core.h: |
        #pragma once
        #include <string>
        std::string greet();
      a.h: |
        #define _GLIBCXX_USE_CXX11_ABI 0
    command: cmake -S . -B build
    then: |-
      cmake --build build
      build/app
    expect: pass
  included-header-undefines-it:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_library(core STATIC core.cpp)
        add_executable(app main.cpp)
        target_link_libraries(app core)
      core.cpp: |
        #define _GLIBCXX_USE_CXX11_ABI 0
        #include "fix.h"
        #include "core.h"
        std::string greet(){return "a";}
      main.cpp: |
        #include "core.h"
        int main(){return greet().size()-1;}
      core.h: |
        #pragma once
        #include <string>
        std::string greet();
      fix.h: |
        #undef _GLIBCXX_USE_CXX11_ABI
    command: cmake -S . -B build
    then: |-
      cmake --build build
      build/app
    expect: pass
  second-forced-header-undefines-it:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_library(core STATIC core.cpp)
        add_executable(app main.cpp)
        target_link_libraries(app core)
        target_compile_options(core PRIVATE "SHELL:-include ${CMAKE_SOURCE_DIR}/a.h" "SHELL:-include ${CMAKE_SOURCE_DIR}/b.h")
      core.cpp: |
        #include "core.h"
        std::string greet(){return "a";}
      main.cpp: |
        #include "core.h"
        int main(){return greet().size()-1;}
      core.h: |
        #pragma once
        #include <string>
        std::string greet();
      a.h: |
        #define _GLIBCXX_USE_CXX11_ABI 0
      b.h: |
        #undef _GLIBCXX_USE_CXX11_ABI
    command: cmake -S . -B build
    then: |-
      cmake --build build
      build/app
    expect: pass
  pop-macro-restores-it:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_library(core STATIC core.cpp)
        add_executable(app main.cpp)
        target_link_libraries(app core)
      core.cpp: |
        #pragma push_macro("_GLIBCXX_USE_CXX11_ABI")
        #define _GLIBCXX_USE_CXX11_ABI 0
        #pragma pop_macro("_GLIBCXX_USE_CXX11_ABI")
        #include "core.h"
        std::string greet(){return "a";}
      main.cpp: |
        #include "core.h"
        int main(){return greet().size()-1;}
      core.h: |
        #pragma once
        #include <string>
        std::string greet();
    command: cmake -S . -B build
    then: |-
      cmake --build build
      build/app
    expect: pass
