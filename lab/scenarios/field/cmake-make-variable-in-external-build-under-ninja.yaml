about: A bundled dependency is built by ExternalProject with $(MAKE) in its command. That is Make syntax, and the generated build.ninja cannot be parsed. https://github.com/PaddlePaddle/Paddle/issues/33892
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(trainer C)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
    set(THIRD_PARTY_PATH ${CMAKE_BINARY_DIR}/third_party CACHE PATH "Where dependencies are built")
    include(external/hash)
    add_executable(trainer main.c)
    target_link_libraries(trainer hash)
  cmake/external/hash.cmake: |
    include(ExternalProject)
    set(HASH_SOURCE ${PROJECT_SOURCE_DIR}/third_party/hash)
    set(HASH_BUILD ${THIRD_PARTY_PATH}/hash/build)
    if(WIN32)
      set(HASH_MAKE nmake)
    else()
      set(HASH_MAKE $(MAKE))
    endif()
    ExternalProject_Add(extern_hash
      PREFIX ${THIRD_PARTY_PATH}/hash
      SOURCE_DIR ${HASH_SOURCE}
      BINARY_DIR ${HASH_BUILD}
      CONFIGURE_COMMAND ""
      BUILD_COMMAND ${HASH_MAKE} -f ${HASH_SOURCE}/Makefile VPATH=${HASH_SOURCE} CC=${CMAKE_C_COMPILER}
      INSTALL_COMMAND ""
      BUILD_BYPRODUCTS ${HASH_BUILD}/libhash.a)
    add_library(hash STATIC IMPORTED GLOBAL)
    set_property(TARGET hash PROPERTY IMPORTED_LOCATION ${HASH_BUILD}/libhash.a)
    add_dependencies(hash extern_hash)
  third_party/hash/Makefile: |
    libhash.a: hash.o ; ar rcs $@ $^
  third_party/hash/hash.c: |
    int hash(void) { return 0; }
  main.c: |
    int hash(void);
    int main(void) { return hash(); }
cases:
  ninja:
    command: cmake -S . -B build -GNinja
    then: cmake --build build -j1 && build/trainer
    expect: block
    symptom: bad \$-escape
    names: \$\(MAKE\)|Ninja|escape
  fixed:
    files:
      cmake/external/hash.cmake: |
        include(ExternalProject)
        set(HASH_SOURCE ${PROJECT_SOURCE_DIR}/third_party/hash)
        set(HASH_BUILD ${THIRD_PARTY_PATH}/hash/build)
        if(WIN32)
          set(HASH_MAKE nmake)
        else()
          set(HASH_MAKE make)
        endif()
        ExternalProject_Add(extern_hash
          PREFIX ${THIRD_PARTY_PATH}/hash
          SOURCE_DIR ${HASH_SOURCE}
          BINARY_DIR ${HASH_BUILD}
          CONFIGURE_COMMAND ""
          BUILD_COMMAND ${HASH_MAKE} -f ${HASH_SOURCE}/Makefile VPATH=${HASH_SOURCE} CC=${CMAKE_C_COMPILER}
          INSTALL_COMMAND ""
          BUILD_BYPRODUCTS ${HASH_BUILD}/libhash.a)
        add_library(hash STATIC IMPORTED GLOBAL)
        set_property(TARGET hash PROPERTY IMPORTED_LOCATION ${HASH_BUILD}/libhash.a)
        add_dependencies(hash extern_hash)
    command: cmake -S . -B build -GNinja
    then: cmake --build build -j1 && build/trainer
    expect: pass
  makefiles:
    command: cmake -S . -B build
    then: cmake --build build -j1 && build/trainer
    expect: pass
