about: A neural-network compiler carries its own FindOpenMP, which passes the NAME_MISMATCHED keyword of CMake 3.17. The project
  still admits CMake 3.16, where the keyword is taken for the package name or a message. https://github.com/kendryte/nncase/issues/260
needs:
- cmake-3.16
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    list(APPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR}/cmake/Modules)
    project(netc LANGUAGES CXX)
    option(ENABLE_OPENMP "Threaded reference kernels" ON)
    add_library(kernels STATIC src/relu.cpp)
    if(ENABLE_OPENMP)
      find_package(OpenMP COMPONENTS CXX REQUIRED)
      target_link_libraries(kernels PRIVATE OpenMP::OpenMP_CXX)
    endif()
  cmake/Modules/FindOpenMP.cmake: |
    include(FindPackageHandleStandardArgs)
    set(OpenMP_CXX_FLAGS -fopenmp)
    set(OpenMP_CXX_VERSION 4.5)
    foreach(lang IN LISTS OpenMP_FIND_COMPONENTS)
      set(OpenMP_${lang}_FIND_REQUIRED ${OpenMP_FIND_REQUIRED})
      find_package_handle_standard_args(OpenMP_${lang} NAME_MISMATCHED
        REQUIRED_VARS OpenMP_${lang}_FLAGS
        VERSION_VAR OpenMP_${lang}_VERSION)
      add_library(OpenMP::OpenMP_${lang} INTERFACE IMPORTED)
      set_target_properties(OpenMP::OpenMP_${lang} PROPERTIES
        INTERFACE_COMPILE_OPTIONS ${OpenMP_${lang}_FLAGS} INTERFACE_LINK_LIBRARIES ${OpenMP_${lang}_FLAGS})
    endforeach()
    set(OpenMP_FOUND TRUE)
  src/relu.cpp: |
    void relu(float* x, int n) {
    #pragma omp parallel for
      for (int i = 0; i < n; ++i) x[i] = x[i] > 0 ? x[i] : 0;
    }
cases:
  cmake-3.16:
    env:
      PATH: $LAB/cmake-3.16/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: NAME_MISMATCHED\s+\(missing
    names: (?i)NAME_MISMATCHED|3\.17|newer CMake|upgrade CMake|CMake.*too old
  newer-cmake:
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  old-cmake-without-openmp:
    env:
      PATH: $LAB/cmake-3.16/bin:$PATH
    command: cmake -S . -B build -DENABLE_OPENMP=OFF
    then: cmake --build build
    expect: pass
