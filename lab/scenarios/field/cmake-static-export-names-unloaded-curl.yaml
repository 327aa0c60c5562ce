about: An installed package exports a static target that needs CURL::libcurl, but its config file never looks for CURL. Only users of the static variant are hit. https://github.com/apache/arrow/issues/48885
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.21)
    project(spectra CXX)
    option(ARROW_USE_STATIC "Prefer the static Arrow" ON)
    include(cmake/external_libs.cmake)
    add_subdirectory(src)
  cmake/external_libs.cmake: |
    find_package(Arrow CONFIG REQUIRED)
    if(ARROW_USE_STATIC AND TARGET Arrow::arrow_static)
      set(SPECTRA_ARROW Arrow::arrow_static)
    else()
      set(SPECTRA_ARROW Arrow::arrow_shared)
    endif()
  src/CMakeLists.txt: |
    add_executable(export_table main.cpp)
    target_link_libraries(export_table PRIVATE ${SPECTRA_ARROW})
  src/main.cpp: |
    #include <arrow/api.h>
    int main() { return arrow_open(); }
setup: |
  P=$HOME/sdk; mkdir -p $P/include/arrow $P/include/curl $P/lib/cmake/Arrow; cd $P
  echo 'int arrow_open();' > include/arrow/api.h
  echo 'int curl_global_init(long);' > include/curl/curl.h
  echo '#define LIBCURL_VERSION "8.5.0"' > include/curl/curlver.h
  echo 'int curl_global_init(long f) { return 0; }' | gcc -xc -shared -fPIC - -o lib/libcurl.so
  echo 'extern "C" int curl_global_init(long); int arrow_open() { return curl_global_init(0); }' | g++ -xc++ -c -fPIC - -o a.o
  ar rcs lib/libarrow.a a.o; g++ -shared a.o -Llib -lcurl -Wl,-rpath,$P/lib -o lib/libarrow.so; rm a.o
  cat > lib/cmake/Arrow/ArrowConfig.cmake <<'E'
  include(CMakeFindDependencyMacro)
  find_dependency(Threads)
  include("${CMAKE_CURRENT_LIST_DIR}/ArrowTargets.cmake")
  E
  cat > lib/cmake/Arrow/ArrowTargets.cmake <<'E'
  get_filename_component(_p "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  add_library(Arrow::arrow_shared SHARED IMPORTED)
  set_target_properties(Arrow::arrow_shared PROPERTIES IMPORTED_LOCATION "${_p}/lib/libarrow.so" INTERFACE_INCLUDE_DIRECTORIES "${_p}/include")
  add_library(Arrow::arrow_static STATIC IMPORTED)
  set_target_properties(Arrow::arrow_static PROPERTIES IMPORTED_LOCATION "${_p}/lib/libarrow.a" INTERFACE_INCLUDE_DIRECTORIES "${_p}/include"
    INTERFACE_LINK_LIBRARIES "Threads::Threads;CURL::libcurl")
  E
cases:
  static:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/sdk
    then: cmake --build build -j1 && build/src/export_table
    expect: block
    symptom: CURL::libcurl\s+but the target was not found
    names: CURL
  fixed:
    files:
      cmake/external_libs.cmake: |
        find_package(CURL REQUIRED)
        find_package(Arrow CONFIG REQUIRED)
        if(ARROW_USE_STATIC AND TARGET Arrow::arrow_static)
          set(SPECTRA_ARROW Arrow::arrow_static)
        else()
          set(SPECTRA_ARROW Arrow::arrow_shared)
        endif()
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/sdk
    then: cmake --build build -j1 && build/src/export_table
    expect: pass
  shared-variant:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/sdk -DARROW_USE_STATIC=OFF
    then: cmake --build build -j1 && build/src/export_table
    expect: pass
