about: A recent zlib is found in a private prefix, but the compile probe for its version is not given that include folder
  and sees the older system header. After https://github.com/keepassxreboot/keepassxc/issues/801
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(sample LANGUAGES C)
    find_package(ZLIB REQUIRED)
    include(CheckCSourceCompiles)
    check_c_source_compiles("#include <zlib.h>
    #if ZLIB_VERNUM < 0x1300
    #error old
    #endif
    int main(void) { return 0; }" ZLIB_IS_RECENT)
    if(NOT ZLIB_IS_RECENT)
      message(FATAL_ERROR "The vault format needs a more recent zlib")
    endif()
    add_executable(vault vault.c)
    target_link_libraries(vault ZLIB::ZLIB)
  vault.c: |
    #include <zlib.h>
    int main(void) { return !zlibVersion(); }
setup: |
  mkdir -p ports/include ports/lib
  printf '#define ZLIB_VERSION "1.3.1"\n#define ZLIB_VERNUM 0x1310\nconst char *zlibVersion(void);\n' > ports/include/zlib.h
  echo 'const char *zlibVersion(void) { return "1.3.1"; }' | gcc -shared -fPIC -xc - -o ports/lib/libz.so
cases:
  probe-sees-the-system:
    env:
      CMAKE_PREFIX_PATH: $PROJECT/ports
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: needs a more recent zlib
    names: zlib|REQUIRED_INCLUDES
  probe-given-the-folder:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(sample LANGUAGES C)
        find_package(ZLIB REQUIRED)
        include(CheckCSourceCompiles)
        set(CMAKE_REQUIRED_INCLUDES ${ZLIB_INCLUDE_DIRS})
        check_c_source_compiles("#include <zlib.h>
        #if ZLIB_VERNUM < 0x1300
        #error old
        #endif
        int main(void) { return 0; }" ZLIB_IS_RECENT)
        if(NOT ZLIB_IS_RECENT)
          message(FATAL_ERROR "The vault format needs a more recent zlib")
        endif()
        add_executable(vault vault.c)
        target_link_libraries(vault ZLIB::ZLIB)
    env:
      CMAKE_PREFIX_PATH: $PROJECT/ports
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  folder-in-cpath:
    env:
      CMAKE_PREFIX_PATH: $PROJECT/ports
      CPATH: $PROJECT/ports/include
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
