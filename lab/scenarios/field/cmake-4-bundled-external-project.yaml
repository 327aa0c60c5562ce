about: A bundled dependency is built from its archive with ExternalProject. It asks for a CMake version that CMake 4 no longer
  supports. https://github.com/apache/arrow/issues/45985
needs:
- cmake-4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.25)
    project(columns C)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake_modules)
    set(COLUMNS_DEPENDENCY_SOURCE BUNDLED CACHE STRING "BUNDLED or SYSTEM")
    include(Thirdparty)
    add_executable(columns main.c)
    target_link_libraries(columns PRIVATE Squash::squash)
  cmake_modules/Thirdparty.cmake: |
    include(ExternalProject)
    set(EP_ARGS -DCMAKE_C_COMPILER=${CMAKE_C_COMPILER} -DCMAKE_INSTALL_LIBDIR=lib)
    if(DEFINED ENV{COLUMNS_SQUASH_URL})
      set(SQUASH_URL "$ENV{COLUMNS_SQUASH_URL}")
    else()
      set(SQUASH_URL "${PROJECT_SOURCE_DIR}/thirdparty/squash-1.1.tar.gz")
    endif()
    macro(bundle_squash)
      set(SQUASH_PREFIX "${CMAKE_CURRENT_BINARY_DIR}/squash_ep-install")
      set(SQUASH_ARCHIVE "${SQUASH_PREFIX}/lib/libsquash.a")
      ExternalProject_Add(squash_ep URL ${SQUASH_URL}
        CMAKE_ARGS ${EP_ARGS} "-DCMAKE_INSTALL_PREFIX=${SQUASH_PREFIX}"
        BUILD_BYPRODUCTS "${SQUASH_ARCHIVE}")
      add_library(Squash::squash STATIC IMPORTED)
      set_target_properties(Squash::squash PROPERTIES IMPORTED_LOCATION "${SQUASH_ARCHIVE}")
      add_dependencies(Squash::squash squash_ep)
    endmacro()
    if(COLUMNS_DEPENDENCY_SOURCE STREQUAL "BUNDLED")
      bundle_squash()
    else()
      find_package(Squash REQUIRED)
    endif()
  main.c: |
    int squash(void);
    int main(void) { return squash(); }
  thirdparty/squash-1.1/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.1)
    project(squash C)
    add_library(squash squash.c)
    install(TARGETS squash DESTINATION lib)
  thirdparty/squash-1.1/squash.c: |
    int squash(void) { return 0; }
setup: cd thirdparty && tar czf squash-1.1.tar.gz squash-1.1 && rm -r squash-1.1
cases:
  cmake-4:
    env:
      PATH: $LAB/cmake-4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build && build/columns
    expect: block
    symptom: Compatibility with CMake < 3.5 has been removed
    names: 3\.5|POLICY_VERSION_MINIMUM|cmake_minimum_required
  fixed:
    setup: sed -i 's/^set(EP_ARGS /&-DCMAKE_POLICY_VERSION_MINIMUM=3.5 /' cmake_modules/Thirdparty.cmake
    env:
      PATH: $LAB/cmake-4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build && build/columns
    expect: pass
  floor-exported:
    env:
      PATH: $LAB/cmake-4/bin:$PATH
      CMAKE_POLICY_VERSION_MINIMUM: '3.5'
    command: cmake -S . -B build
    then: cmake --build build && build/columns
    expect: pass
