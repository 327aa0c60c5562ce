about: With CMAKE_SYSROOT set, a find module falls back to a header in /usr/include of the host and turns the feature on.
  CMake leaves that folder off the command, and the compiler searches only the sysroot (zlib stands in for libedit). https://github.com/llvm/llvm-project/issues/55445
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(support LANGUAGES C)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
    option(ENABLE_COMPRESSION "Use zlib when it is there" ON)
    if(ENABLE_COMPRESSION)
      find_package(LibZ)
    endif()
    add_library(support STATIC support.c)
    if(LibZ_FOUND)
      target_compile_definitions(support PRIVATE HAVE_LIBZ)
      target_link_libraries(support PRIVATE LibZ::LibZ)
    endif()
  cmake/FindLibZ.cmake: |
    find_path(LibZ_INCLUDE_DIRS NAMES zlib.h)
    find_library(LibZ_LIBRARIES NAMES z)
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(LibZ REQUIRED_VARS LibZ_INCLUDE_DIRS LibZ_LIBRARIES)
    if(LibZ_FOUND)
      add_library(LibZ::LibZ UNKNOWN IMPORTED)
      set_target_properties(LibZ::LibZ PROPERTIES IMPORTED_LOCATION ${LibZ_LIBRARIES}
        INTERFACE_INCLUDE_DIRECTORIES ${LibZ_INCLUDE_DIRS})
    endif()
  support.c: |
    #ifdef HAVE_LIBZ
    #include <zlib.h>
    #endif
    int support(void) { return 0; }
setup: |
  mkdir -p ~/sysroot/usr/include ~/sysroot/usr/bin
  ln -s /usr/lib ~/sysroot/usr/lib
  ln -s usr/lib ~/sysroot/lib
  ln -s /usr/lib64 ~/sysroot/lib64
  ln -s /usr/include/stdc-predef.h ~/sysroot/usr/include/
cases:
  host-header:
    command: cmake -S . -B build -DCMAKE_SYSROOT=$HOME/sysroot
    then: cmake --build build -j1
    expect: block
    symptom: 'zlib.h: No such file'
    names: zlib\.h|sysroot|FIND_ROOT_PATH
  fixed:
    command: cmake -S . -B build -DCMAKE_SYSROOT=$HOME/sysroot -DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY
    then: cmake --build build -j1
    expect: pass
  sysroot-has-the-header:
    command: cmake -S . -B build -DCMAKE_SYSROOT=$HOME/sysroot
    then: cmake --build build -j1
    setup: |
      echo 'const char *zlibVersion(void);' > ~/sysroot/usr/include/zlib.h
    expect: pass
