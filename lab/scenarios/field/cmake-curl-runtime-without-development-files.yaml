about: The speech client requires libcurl for its online recogniser. Only the runtime library is installed. After https://github.com/syb0rg/Khronos/issues/1
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(murmur VERSION 0.4 LANGUAGES C)
    include(CMakeDependentOption)
    option(MURMUR_NETWORK "Allow network features" ON)
    cmake_dependent_option(MURMUR_CLOUD "Online recogniser" ON "MURMUR_NETWORK;UNIX" OFF)
    include(cmake/Dependencies.cmake)
    add_subdirectory(src)
  cmake/Dependencies.cmake: |
    set(MURMUR_PACKAGES ZLIB)
    if(MURMUR_CLOUD)
      list(APPEND MURMUR_PACKAGES CURL)
    endif()
    foreach(package IN LISTS MURMUR_PACKAGES)
      find_package(${package} REQUIRED)
      list(APPEND MURMUR_INCLUDES ${${package}_INCLUDE_DIRS})
      list(APPEND MURMUR_LIBS ${${package}_LIBRARIES})
    endforeach()
  src/CMakeLists.txt: |
    add_executable(murmur main.c)
    target_include_directories(murmur PRIVATE ${MURMUR_INCLUDES})
    target_link_libraries(murmur PRIVATE ${MURMUR_LIBS})
    target_compile_definitions(murmur PRIVATE CLOUD=$<BOOL:${MURMUR_CLOUD}>)
  src/main.c: |
    #include <zlib.h>
    #if CLOUD
    #include <curl/curl.h>
    #endif
    int main(void) { return !zlibVersion(); }
cases:
  headers-absent:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: Could NOT find CURL
    names: curl
  own-copy-in-a-prefix:
    setup: |
      mkdir -p deps/lib deps/include/curl
      echo '#define LIBCURL_VERSION "8.4.0"' > deps/include/curl/curlver.h
      echo 'char *curl_version(void);' > deps/include/curl/curl.h
      echo 'char *curl_version(void) { return "8.4.0"; }' | gcc -xc -shared -fPIC - -o deps/lib/libcurl.so
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/deps
    then: cmake --build build
    expect: pass
  network-off:
    command: cmake -S . -B build -DMURMUR_NETWORK=OFF
    then: cmake --build build
    expect: pass
