about: An installed package exports a static library whose link interface holds OpenMP::OpenMP_CXX, but its config file never
  looks for OpenMP. The example that links the static library stops at generation. https://github.com/DrTimothyAldenDavis/SuiteSparse/pull/659
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    project(example CXX)
    option(EXAMPLE_STATIC "Link the static solver" ON)
    find_package(Frontal REQUIRED)
    add_executable(app main.cpp)
    if(EXAMPLE_STATIC)
      target_link_libraries(app PRIVATE Sparse::frontal_static)
    else()
      target_link_libraries(app PRIVATE Sparse::frontal)
    endif()
  main.cpp: |
    int workers();
    int main() { return workers() < 1; }
  dep/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    project(Frontal CXX)
    find_package(OpenMP REQUIRED)
    add_library(frontal SHARED f.cpp)
    add_library(frontal_static STATIC f.cpp)
    target_link_libraries(frontal PRIVATE OpenMP::OpenMP_CXX)
    target_link_libraries(frontal_static PRIVATE OpenMP::OpenMP_CXX)
    install(TARGETS frontal frontal_static EXPORT FrontalTargets)
    install(EXPORT FrontalTargets NAMESPACE Sparse:: DESTINATION lib/cmake/Frontal)
    install(FILES FrontalConfig.cmake DESTINATION lib/cmake/Frontal)
  dep/f.cpp: |
    #include <omp.h>
    int workers() { return omp_get_max_threads(); }
  dep/FrontalConfig.cmake: |
    include(${CMAKE_CURRENT_LIST_DIR}/FrontalTargets.cmake)
setup: "cmake -S dep -B ../dep-build -DCMAKE_INSTALL_PREFIX=$PROJECT/prefix \ncmake --build ../dep-build --target install\n\
  rm -rf ../dep-build dep\n"
cases:
  config-omits-openmp:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/prefix
    then: cmake --build build && build/app
    expect: block
    symptom: OpenMP::OpenMP_CXX\s+but the target was not found
    names: OpenMP
  config-finds-openmp:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/prefix
    then: cmake --build build && build/app
    files:
      dep/FrontalConfig.cmake: |
        include(CMakeFindDependencyMacro)
        find_dependency(OpenMP)
        include(${CMAKE_CURRENT_LIST_DIR}/FrontalTargets.cmake)
    expect: pass
  shared-library-hides-openmp:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/prefix -DEXAMPLE_STATIC=OFF
    then: cmake --build build && build/app
    expect: pass
