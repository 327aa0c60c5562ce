about: Bindings for an optimiser compute a version number from the variables that find_package should set. The search is not
  REQUIRED and misses the installation, so math() gets an expression without operands. https://github.com/grimme-lab/nlopt-f/issues/7
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.14)
    project(minopt-bindings C)
    if(NOT TARGET MinOpt::minopt)
      find_package(MinOpt)
    endif()
    math(EXPR minopt_number "${MinOpt_VERSION_MAJOR} * 10000 + ${MinOpt_VERSION_MINOR} * 100 + ${MinOpt_VERSION_PATCH}")
    add_library(minopt-bindings src/bindings.c)
    target_compile_definitions(minopt-bindings PRIVATE MINOPT_VERSION=${minopt_number})
    target_link_libraries(minopt-bindings PUBLIC MinOpt::minopt)
  src/bindings.c: |
    #include <minopt.h>
    int bindings_version(void) { return MINOPT_VERSION + minopt_ready(); }
  prefix/lib/cmake/minopt/MinOptConfigVersion.cmake: |
    set(PACKAGE_VERSION 2.6.2)
    set(PACKAGE_VERSION_COMPATIBLE TRUE)
  prefix/include/minopt.h: |
    int minopt_ready(void);
  prefix/lib/cmake/minopt/MinOptConfig.cmake: |
    get_filename_component(_root "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
    add_library(MinOpt::minopt SHARED IMPORTED)
    set_target_properties(MinOpt::minopt PROPERTIES
      IMPORTED_LOCATION "${_root}/lib/libminopt.so"
      INTERFACE_INCLUDE_DIRECTORIES "${_root}/include")
setup: |
  echo 'int minopt_ready(void) { return 1; }' | gcc -x c -shared -fPIC - -o prefix/lib/libminopt.so
cases:
  package-not-found:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: math cannot parse the expression
    names: (?i)minopt|math\b
  prefix-given:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/prefix
    then: cmake --build build
    expect: pass
  prefix-in-the-environment:
    env:
      MinOpt_ROOT: $PROJECT/prefix
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
