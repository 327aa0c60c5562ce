about: MPI and HDF5 are found, and bring no standard and no command but those of the modules that they include.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(p C CXX)
    find_package(${PACKAGE} REQUIRED)
    add_executable(app main.cpp)
    target_link_libraries(app ${USE})
  main.cpp: |
    #include <span>
    int main() { return int(std::span<int>().size()); }
setup: |
  mkdir -p ../prefix && cd ../prefix && mkdir -p bin include lib/cmake/hdf5
  printf '#ifdef __cplusplus\nextern "C" {\n#endif\nint MPI_Init(int*, char***), MPI_Finalize(void);\n#ifdef __cplusplus\n}\n#endif\n' > include/mpi.h
  echo 'int MPI_Init() { return 0; } int MPI_Finalize() { return 0; }' | gcc -shared -fPIC -xc - -o lib/libmpi.so
  printf '#!/bin/sh\n[ "$1" = -show ] && echo "cc -I%s/include -L%s/lib -lmpi"\n' "$PWD" "$PWD" | tee bin/mpicc > bin/mpicxx
  chmod +x bin/*
  echo 'int H5open() { return 0; }' | gcc -shared -fPIC -xc - -o lib/libhdf5.so
  cat > lib/cmake/hdf5/hdf5-config.cmake <<END
  set(HDF5_INCLUDE_DIR $PWD/include)
  add_library(hdf5-shared SHARED IMPORTED)
  set_target_properties(hdf5-shared PROPERTIES IMPORTED_CONFIGURATIONS RELEASE IMPORTED_LOCATION_RELEASE $PWD/lib/libhdf5.so)
  END
cases:
  mpi-old-standard:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/../prefix -DPACKAGE=MPI -DUSE=MPI::MPI_CXX -DCMAKE_CXX_STANDARD=17
    then: cmake --build build
    expect: block
    symptom: span.* is not a member of
    names: span|C\+\+20
  mpi-new-standard:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/../prefix -DPACKAGE=MPI -DUSE=MPI::MPI_CXX -DCMAKE_CXX_STANDARD=20
    then: cmake --build build
    expect: pass
  hdf5-old-standard:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/../prefix -DPACKAGE=HDF5 -DUSE=HDF5::HDF5 -DCMAKE_CXX_STANDARD=17
    then: cmake --build build
    expect: block
    symptom: span.* is not a member of
    names: span|C\+\+20
  hdf5-new-standard:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/../prefix -DPACKAGE=HDF5 -DUSE=HDF5::HDF5 -DCMAKE_CXX_STANDARD=20
    then: cmake --build build
    expect: pass
  module-not-included:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX)
        find_package(MPI REQUIRED)
        cmake_dependent_option(FAST "" ON MPI_FOUND OFF)
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/../prefix
    then: cmake --build build
    expect: block
    symptom: Unknown CMake command
    names: cmake_dependent_option
  module-included:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX)
        find_package(MPI REQUIRED)
        include(CMakeDependentOption)
        cmake_dependent_option(FAST "" ON MPI_FOUND OFF)
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/../prefix
    then: cmake --build build
    expect: pass
  module-brought-along:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX)
        find_package(MPI REQUIRED)
        if(NOT PKG_CONFIG_FOUND)
          message(FATAL_ERROR "no pkg-config")
        endif()
        pkg_check_modules(Z zlib)
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/../prefix
    then: cmake --build build
    expect: pass
