about: A conda toolkit has nvcc and the runtime but no static cuBLAS, so the imported target that the project links
  is never made. https://github.com/Oneflow-Inc/conda-env/issues/5
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(flow LANGUAGES CXX)
    option(WITH_BLAS "GPU BLAS" ON)
    include(cmake/Vendor.cmake)
    add_executable(app main.cpp)
    target_link_libraries(app PRIVATE ${vendor_libs})
  cmake/Vendor.cmake: |
    find_package(CUDAToolkit REQUIRED)
    set(vendor_libs CUDA::cudart_static)
    if(WITH_BLAS)
      list(APPEND vendor_libs CUDA::cublas_static)
    endif()
  main.cpp: |
    int main() { return 0; }
cases:
  blas-on:
    command: cmake -S . -B build
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    then: cmake --build build && build/app
    expect: block
    symptom: CUDA::cublas_static
    names: cublas
  blas-off:
    command: cmake -S . -B build -DWITH_BLAS=OFF
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    then: cmake --build build && build/app
    expect: pass
  guarded-by-target:
    command: cmake -S . -B build
    files:
      cmake/Vendor.cmake: |
        find_package(CUDAToolkit REQUIRED)
        set(vendor_libs CUDA::cudart_static)
        if(WITH_BLAS AND TARGET CUDA::cublas_static)
          list(APPEND vendor_libs CUDA::cublas_static)
        endif()
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    then: cmake --build build && build/app
    expect: pass
