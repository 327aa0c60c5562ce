about: The project links a namespaced target, but the installed package exports its target without a namespace. https://github.com/DaveGamble/cJSON/issues/808
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(fetcher LANGUAGES C)
    find_package(Threads REQUIRED)
    find_package(tJSON REQUIRED)
    add_executable(fetcher fetcher.c)
    target_link_libraries(fetcher Threads::Threads)
    target_link_libraries(fetcher tJSON::tjson)
  fetcher.c: |
    #include <tJSON.h>
    int main(void) { return tjson_parse(); }
setup: |
  mkdir -p ~/prefix/include ~/prefix/lib/cmake/tJSON && cd ~/prefix
  echo 'int tjson_parse(void);' > include/tJSON.h
  echo 'int tjson_parse(void) { return 0; }' | gcc -xc -shared -fPIC -o lib/libtjson.so -
  cat > ~/prefix/lib/cmake/tJSON/tJSONConfig.cmake <<'END'
  get_filename_component(_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  add_library(tjson SHARED IMPORTED)
  set_target_properties(tjson PROPERTIES
    IMPORTED_LOCATION "${_prefix}/lib/libtjson.so"
    INTERFACE_INCLUDE_DIRECTORIES "${_prefix}/include")
  END
cases:
  namespaced:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/prefix
    then: cmake --build build && build/fetcher
    expect: block
    symptom: target was not found
    names: tJSON::tjson|namespace
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(fetcher LANGUAGES C)
        find_package(Threads REQUIRED)
        find_package(tJSON REQUIRED)
        add_executable(fetcher fetcher.c)
        target_link_libraries(fetcher Threads::Threads)
        target_link_libraries(fetcher tjson)
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/prefix
    then: cmake --build build && build/fetcher
    expect: pass
  alias-made-by-project:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(fetcher LANGUAGES C)
        find_package(Threads REQUIRED)
        find_package(tJSON REQUIRED)
        if(NOT TARGET tJSON::tjson)
          add_library(tJSON::tjson INTERFACE IMPORTED)
          target_link_libraries(tJSON::tjson INTERFACE tjson)
        endif()
        add_executable(fetcher fetcher.c)
        target_link_libraries(fetcher Threads::Threads)
        target_link_libraries(fetcher tJSON::tjson)
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/prefix
    then: cmake --build build && build/fetcher
    expect: pass
