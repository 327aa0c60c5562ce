about: The toolchain file confines library searches to the SDK's root. The folder that the user names for a dependency
  is outside it, so the search fails although the file is there. https://github.com/JuliaPackaging/BinaryBuilder.jl/issues/133
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(odes C)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/config)
    find_package(Sparse REQUIRED)
    add_executable(odes main.c)
    target_link_libraries(odes ${SPARSE_LIBRARY})
  config/FindSparse.cmake: |
    find_library(SPARSE_LIBRARY sparselu ${SPARSE_LIBRARY_DIR})
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(Sparse DEFAULT_MSG SPARSE_LIBRARY)
  main.c: |
    int factor(void);
    int main(void) { return factor(); }
setup: |
  mkdir -p ~/sdk/root/usr/lib ~/dest/lib
  echo 'int factor(void) { return 0; }' | gcc -shared -fPIC -xc - -o ~/dest/lib/libsparselu.so
  cat > ~/sdk/target.cmake <<'END'
  set(CMAKE_SYSTEM_NAME Linux)
  set(CMAKE_SYSTEM_PROCESSOR x86_64)
  set(CMAKE_C_COMPILER x86_64-linux-gnu-gcc)
  list(APPEND CMAKE_FIND_ROOT_PATH ${CMAKE_CURRENT_LIST_DIR}/root)
  set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
  set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
  set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
  END
cases:
  outside-the-root:
    command: cmake -S . -B build -DCMAKE_TOOLCHAIN_FILE=$HOME/sdk/target.cmake -DSPARSE_LIBRARY_DIR=$HOME/dest/lib
    then: cmake --build build
    expect: block
    symptom: Could NOT find Sparse
    names: sparse
  fixed:
    command: cmake -S . -B build -DCMAKE_TOOLCHAIN_FILE=$HOME/sdk/target.cmake -DSPARSE_LIBRARY_DIR=$HOME/dest/lib
      -DCMAKE_FIND_ROOT_PATH=$HOME/dest
    then: cmake --build build
    expect: pass
  inside-the-staging-prefix:
    command: cmake -S . -B build -DCMAKE_TOOLCHAIN_FILE=$HOME/sdk/target.cmake -DSPARSE_LIBRARY_DIR=$HOME/dest/lib
      -DCMAKE_STAGING_PREFIX=$HOME/dest
    then: cmake --build build
    expect: pass
