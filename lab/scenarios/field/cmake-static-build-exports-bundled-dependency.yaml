about: In a static build the exported library needs its private bundled solver, which is in no export set. After https://github.com/dealii/dealii/issues/14930
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(meshkit CXX)
    option(BUILD_SHARED_LIBS "Shared library" ON)
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
    add_subdirectory(bundled/sparse)
    add_subdirectory(source)
    install(EXPORT meshkitTargets NAMESPACE meshkit:: DESTINATION lib/cmake/meshkit)
  bundled/sparse/CMakeLists.txt: |
    add_library(bundled_sparse STATIC lu.cc)
  bundled/sparse/lu.cc: |
    int factor() { return 1; }
  source/CMakeLists.txt: |
    add_library(meshkit solve.cc)
    target_link_libraries(meshkit PRIVATE bundled_sparse)
    install(TARGETS meshkit EXPORT meshkitTargets DESTINATION lib)
  source/solve.cc: |
    int factor();
    int solve() { return factor(); }
cases:
  static:
    command: cmake -S . -B build -DBUILD_SHARED_LIBS=OFF
    then: cmake --build build
    expect: block
    symptom: not in any export set
    names: bundled_sparse|export
  solver-exported-too:
    files:
      source/CMakeLists.txt: |
        add_library(meshkit solve.cc)
        target_link_libraries(meshkit PRIVATE bundled_sparse)
        install(TARGETS meshkit bundled_sparse EXPORT meshkitTargets DESTINATION lib)
    command: cmake -S . -B build -DBUILD_SHARED_LIBS=OFF
    then: cmake --build build
    expect: pass
  shared:
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
