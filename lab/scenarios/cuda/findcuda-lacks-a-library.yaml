about: >
  The old FindCUDA module succeeds with a toolkit that has only the compiler and the runtime. The variables of the other
  libraries are then NOTFOUND, and CMake refuses a target that links one.
needs: [cuda-12.4]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(solver C)
    option(SOLVER_BLAS "Multiply with cuBLAS" ON)
    find_package(CUDA REQUIRED)
    add_executable(solver solver.c)
    if(SOLVER_BLAS)
      target_link_libraries(solver ${CUDA_CUBLAS_LIBRARIES})
    endif()
    if(CUDA_curand_LIBRARY)
      target_link_libraries(solver ${CUDA_curand_LIBRARY})
    endif()
  solver.c: |
    int main(void) { return 0; }
setup: |
  mkdir -p math/lib && echo 'int cublas_stand_in;' | cc -shared -fPIC -xc - -o math/lib/libcublas.so
cases:
  toolkit-without-cublas:
    env: &toolkit {PATH: "$LAB/cuda-12.4/bin:$PATH"}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: set to NOTFOUND
    names: development package of cublas
  library-is-named:
    env: *toolkit
    command: cmake -S . -B build -DCUDA_cublas_LIBRARY=$PROJECT/math/lib/libcublas.so
    then: cmake --build build
    expect: pass
  library-is-under-cuda-lib-path:
    env: {<<: *toolkit, CUDA_LIB_PATH: $PROJECT/math}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  library-is-under-a-prefix:
    env: *toolkit
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/math
    then: cmake --build build
    expect: pass
  absent-library-is-not-used:
    env: *toolkit
    command: cmake -S . -B build -DSOLVER_BLAS=OFF
    then: cmake --build build
    expect: pass
