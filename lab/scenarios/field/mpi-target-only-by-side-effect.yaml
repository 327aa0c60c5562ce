about: A serial build links the MPI imported target unconditionally. That works only because the automatic BLAS search runs
  FindMKL, which looks for MPI; naming OpenBLAS as the vendor skips it and the target never exists. https://github.com/cp2k/cp2k/issues/4746
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.22)
    project(qchem LANGUAGES CXX)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake/modules)
    option(QCHEM_USE_MPI "Distributed build" OFF)
    set(QCHEM_BLAS_VENDOR auto CACHE STRING "auto, MKL or OpenBLAS")
    if(QCHEM_USE_MPI)
      find_package(MPI REQUIRED)
    endif()
    find_package(Blas REQUIRED)
    add_executable(qchem src/main.cpp)
    target_link_libraries(qchem PRIVATE qchem::blas MPI::MPI_CXX)
  cmake/modules/FindBlas.cmake: |
    if(QCHEM_BLAS_VENDOR STREQUAL "auto")
      set(candidates MKL OpenBLAS)
    else()
      set(candidates ${QCHEM_BLAS_VENDOR})
    endif()
    foreach(vendor IN LISTS candidates)
      find_package(${vendor} MODULE QUIET)
      if(QCHEM_${vendor}_LIBRARY)
        set(QCHEM_BLAS_LIBRARY ${QCHEM_${vendor}_LIBRARY})
        break()
      endif()
    endforeach()
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(Blas REQUIRED_VARS QCHEM_BLAS_LIBRARY)
    add_library(qchem::blas INTERFACE IMPORTED)
    target_link_libraries(qchem::blas INTERFACE ${QCHEM_BLAS_LIBRARY})
  cmake/modules/FindMKL.cmake: |
    find_library(QCHEM_MKL_LIBRARY mkl_rt HINTS $ENV{MKLROOT}/lib)
    # The BLACS flavour depends on the MPI implementation.
    find_package(MPI QUIET)
  cmake/modules/FindOpenBLAS.cmake: |
    find_library(QCHEM_OpenBLAS_LIBRARY openblas)
  src/main.cpp: |
    extern "C" double cblas_dnrm2(int, const double*, int);
    int main() { double v[] = {0, 2}; return cblas_dnrm2(2, v, 1) != 2; }
cases:
  vendor-named:
    command: cmake -S . -B build -DQCHEM_BLAS_VENDOR=OpenBLAS
    then: cmake --build build
    expect: block
    symptom: MPI::MPI_CXX\s+but the target was not found
    names: (?i)MPI::MPI_CXX|find_package\(MPI
  link-guarded:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.22)
        project(qchem LANGUAGES CXX)
        list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake/modules)
        option(QCHEM_USE_MPI "Distributed build" OFF)
        set(QCHEM_BLAS_VENDOR auto CACHE STRING "auto, MKL or OpenBLAS")
        if(QCHEM_USE_MPI)
          find_package(MPI REQUIRED)
        endif()
        find_package(Blas REQUIRED)
        add_executable(qchem src/main.cpp)
        target_link_libraries(qchem PRIVATE qchem::blas $<$<BOOL:${QCHEM_USE_MPI}>:MPI::MPI_CXX>)
    command: cmake -S . -B build -DQCHEM_BLAS_VENDOR=OpenBLAS
    then: cmake --build build && build/qchem
    expect: pass
  vendor-auto:
    command: cmake -S . -B build
    then: cmake --build build && build/qchem
    expect: pass
