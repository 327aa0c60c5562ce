about: gflags was installed with its defaults, as an archive without position-independent code, and the database links it into the shared library that it builds by default. https://github.com/facebook/rocksdb/issues/7217
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(store CXX)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake/modules)
    include(CMakeDependentOption)
    cmake_dependent_option(WITH_GFLAGS "Command-line flags" ON "NOT MSVC" OFF)
    option(STORE_BUILD_SHARED "Also a shared library" ON)
    if(WITH_GFLAGS)
      find_package(gflags REQUIRED)
      list(APPEND THIRDPARTY_LIBS gflags::gflags)
    endif()
    set(SOURCES tools/bench_tool.cc)
    add_library(store STATIC ${SOURCES})
    target_link_libraries(store PRIVATE ${THIRDPARTY_LIBS})
    set(STORE_LIB store)
    if(STORE_BUILD_SHARED)
      add_library(store-shared SHARED ${SOURCES})
      target_link_libraries(store-shared PRIVATE ${THIRDPARTY_LIBS})
      set(STORE_LIB store-shared)
    endif()
    add_executable(bench tools/bench.cc)
    target_link_libraries(bench ${STORE_LIB})
  cmake/modules/Findgflags.cmake: |
    find_path(GFLAGS_INCLUDE_DIR gflags/gflags.h)
    find_library(GFLAGS_LIBRARIES gflags)
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(gflags DEFAULT_MSG GFLAGS_LIBRARIES GFLAGS_INCLUDE_DIR)
    if(gflags_FOUND AND NOT TARGET gflags::gflags)
      add_library(gflags::gflags UNKNOWN IMPORTED)
      set_target_properties(gflags::gflags PROPERTIES IMPORTED_LOCATION ${GFLAGS_LIBRARIES} INTERFACE_INCLUDE_DIRECTORIES ${GFLAGS_INCLUDE_DIR})
    endif()
  tools/bench_tool.cc: |
    #include <gflags/gflags.h>
    int bench(int n) { return gflags::Parse(n); }
  tools/bench.cc: |
    int bench(int);
    int main(int n, char**) { return bench(n); }
setup: |
  mkdir -p $HOME/local/{lib,include/gflags}
  echo 'namespace gflags { int Parse(int); }' > $HOME/local/include/gflags/gflags.h
  cat > $HOME/local/gflags.cc <<'E'
  #include <cstdio>
  namespace gflags { int Parse(int n) { if (n > 1) std::fputs("unknown flag\n", stderr); return 0; } }
  E
  cd $HOME/local; g++ -O2  -c gflags.cc; rm -f lib/libgflags.a; ar rcs lib/libgflags.a gflags.o; rm gflags.o
cases:
  archive-without-pic:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/local
    then: cmake --build build -j1 && build/bench
    expect: block
    symptom: libgflags.a.*recompile with -fPIC
    names: PIC|position.independent
  fixed:
    setup: cd $HOME/local; g++ -O2 -shared -fPIC gflags.cc -o lib/libgflags.so
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/local
    then: cmake --build build -j1 && build/bench
    expect: pass
  static-only:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/local -DSTORE_BUILD_SHARED=OFF
    then: cmake --build build -j1 && build/bench
    expect: pass
