about: The exported target of a package in a private prefix has no include folder, so linking it does not make its header
  visible. https://github.com/mity/md4c/issues/145
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(mdtest LANGUAGES C)
    find_package(mdparse REQUIRED)
    add_executable(mdtest mdtest.c)
    target_link_libraries(mdtest mdparse)
  mdtest.c: |
    #include <mdparse.h>
    int main(void) { return md_parse(); }
setup: |
  mkdir -p ~/prefix/include ~/prefix/lib/cmake/mdparse && cd ~/prefix
  echo 'int md_parse(void);' > include/mdparse.h
  echo 'int md_parse(void) { return 0; }' | gcc -xc -shared -fPIC -o lib/libmdparse.so -
  cat > ~/prefix/lib/cmake/mdparse/mdparseConfig.cmake <<'END'
  get_filename_component(_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  add_library(mdparse SHARED IMPORTED)
  set_target_properties(mdparse PROPERTIES
    IMPORTED_LOCATION "${_prefix}/lib/libmdparse.so")
  END
cases:
  no-includes:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/prefix
    then: cmake --build build && build/mdtest
    expect: block
    symptom: 'mdparse\.h: No such file'
    names: mdparse\.h|INCLUDE_DIRECTORIES|include (dir|folder|path)
  fixed:
    setup: |
      cat > ~/prefix/lib/cmake/mdparse/mdparseConfig.cmake <<'END'
      get_filename_component(_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
      add_library(mdparse SHARED IMPORTED)
      set_target_properties(mdparse PROPERTIES
        IMPORTED_LOCATION "${_prefix}/lib/libmdparse.so"
        INTERFACE_INCLUDE_DIRECTORIES "${_prefix}/include")
      END
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/prefix
    then: cmake --build build && build/mdtest
    expect: pass
  prefix-on-cpath:
    env:
      CPATH: $HOME/prefix/include
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/prefix
    then: cmake --build build && build/mdtest
    expect: pass
