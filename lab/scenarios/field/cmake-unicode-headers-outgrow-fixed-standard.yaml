about: >
  The project fixes -std=c++11 in its flags. The newer release of its Unicode library uses C++17
  traits in a public header, with no check of its own.
  https://github.com/artyom-beilis/cppcms/pull/108
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(webkitchen CXX)
    option(DISABLE_UNITEXT "Build without the Unicode library" OFF)
    include(cmake/Compiler.cmake)
    add_subdirectory(support)
  cmake/Compiler.cmake: |
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
      set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -std=c++11 -Wall")
    endif()
  support/CMakeLists.txt: |
    add_library(support SHARED locale/plain.cpp)
    if(NOT DISABLE_UNITEXT)
      find_path(UNITEXT_INCLUDE_DIR unitext/string.h)
      if(UNITEXT_INCLUDE_DIR)
        target_include_directories(support PRIVATE ${UNITEXT_INCLUDE_DIR})
        target_sources(support PRIVATE locale/unitext.cpp)
      endif()
    endif()
  support/locale/plain.cpp: |
    int plain_width() { return 1; }
  support/locale/unitext.cpp: |
    #include <unitext/string.h>
    int wide_width() { return unitext::width(u"a"); }
setup: |
  for v in 70 76; do
    mkdir -p $HOME/opt/unitext-$v/include/unitext
    printf '#pragma once\n#define UNITEXT_MAJOR %s\n#include "unitext/pointer.h"\n' $v > $HOME/opt/unitext-$v/include/unitext/string.h
  done
  cat > $HOME/opt/unitext-70/include/unitext/pointer.h <<END
  #include <type_traits>
  namespace unitext {
  template <class T, class = typename std::enable_if<std::is_pointer<T>::value>::type>
  int width(T p) { return sizeof *p; }
  }
  END
  cat > $HOME/opt/unitext-76/include/unitext/pointer.h <<END
  #include <type_traits>
  namespace unitext {
  template <class T, class = std::enable_if_t<std::is_pointer_v<T>>>
  int width(T p) { return sizeof *p; }
  }
  END
cases:
  new-release:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt/unitext-76
    then: cmake --build build
    expect: block
    symptom: enable_if_t|is_pointer_v
    names: (?i)\+\+ ?1[147]|standard|enable_if_t|is_pointer_v
  fixed:
    files:
      cmake/Compiler.cmake: |
        if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
          set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -std=c++17 -Wall")
        endif()
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt/unitext-76
    then: cmake --build build
    expect: pass
  older-release:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt/unitext-70
    then: cmake --build build
    expect: pass
