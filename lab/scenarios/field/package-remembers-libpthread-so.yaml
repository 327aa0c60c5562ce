about: An installed package's config file has the full path of libpthread.so, which this machine's glibc no longer ships.
  https://github.com/symengine/symengine/issues/1910
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(symwrap CXX)
    find_package(SymCore REQUIRED CONFIG)
    add_library(wrapper MODULE wrapper.cpp)
    target_link_libraries(wrapper ${SYMCORE_LIBRARIES})
  wrapper.cpp: |
    int sym_add(int, int);
    int twice(int a) { return sym_add(a, a); }
  prefix/lib/cmake/symcore/SymCoreConfig.cmake: |
    get_filename_component(_p "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
    add_library(symcore SHARED IMPORTED)
    set_target_properties(symcore PROPERTIES IMPORTED_LOCATION ${_p}/lib/libsymcore.so
      INTERFACE_LINK_LIBRARIES "/usr/lib64/libpthread.so")
    set(SYMCORE_LIBRARIES symcore)
setup: |
  echo 'int sym_add(int a, int b) { return a + b; }' | g++ -xc++ -shared -fPIC - -Wl,-soname,libsymcore.so -o prefix/lib/libsymcore.so
cases:
  stale-path:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/prefix
    then: cmake --build build
    expect: block
    symptom: No rule to make target ./usr/lib64/libpthread.so
    names: (?i)libpthread
  by-name:
    files:
      prefix/lib/cmake/symcore/SymCoreConfig.cmake: |
        get_filename_component(_p "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
        add_library(symcore SHARED IMPORTED)
        set_target_properties(symcore PROPERTIES IMPORTED_LOCATION ${_p}/lib/libsymcore.so
          INTERFACE_LINK_LIBRARIES "pthread")
        set(SYMCORE_LIBRARIES symcore)
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/prefix
    then: cmake --build build
    expect: pass
  path-only-for-private-use:
    files:
      prefix/lib/cmake/symcore/SymCoreConfig.cmake: |
        get_filename_component(_p "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
        add_library(symcore SHARED IMPORTED)
        set_target_properties(symcore PROPERTIES IMPORTED_LOCATION ${_p}/lib/libsymcore.so
          IMPORTED_LINK_DEPENDENT_LIBRARIES "/usr/lib64/libpthread.so")
        set(SYMCORE_LIBRARIES symcore)
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/prefix
    then: cmake --build build
    expect: pass
