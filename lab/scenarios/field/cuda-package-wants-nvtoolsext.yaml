about: A dependency's package file puts CUDA::nvToolsExt in its link interface, and the installed toolkit has no such library. https://github.com/conda-forge/pytorch-cpu-feedstock/issues/375
needs:
- debian
- cuda-12.9
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(kinetics C CXX)
    find_package(Tensor CONFIG REQUIRED)
    add_library(kinetics_solver SHARED solver.cpp)
    target_link_libraries(kinetics_solver PRIVATE tensor)
  solver.cpp: |
    int solve() { return 0; }
  env/share/cmake/Tensor/public/cuda.cmake: |
    find_package(CUDAToolkit REQUIRED)
    add_library(tensor::cudart INTERFACE IMPORTED)
    set_property(TARGET tensor::cudart PROPERTY INTERFACE_LINK_LIBRARIES CUDA::cudart)
    add_library(tensor::markers INTERFACE IMPORTED)
    set_property(TARGET tensor::markers PROPERTY INTERFACE_LINK_LIBRARIES CUDA::nvToolsExt)
  env/share/cmake/Tensor/TensorConfig.cmake: |
    include("${CMAKE_CURRENT_LIST_DIR}/public/cuda.cmake")
    add_library(tensor_cpu INTERFACE IMPORTED)
    set_property(TARGET tensor_cpu PROPERTY INTERFACE_LINK_LIBRARIES m)
    add_library(tensor_cuda INTERFACE IMPORTED)
    set_property(TARGET tensor_cuda PROPERTY INTERFACE_LINK_LIBRARIES tensor_cpu tensor::cudart tensor::markers)
    add_library(tensor INTERFACE IMPORTED)
    set_property(TARGET tensor PROPERTY INTERFACE_LINK_LIBRARIES tensor_cpu tensor_cuda)
cases:
  target-missing:
    env:
      PATH: $LAB/cuda-12.9/bin:$PATH
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/env -DCUDAToolkit_ROOT=$LAB/cuda-12.9/targets/x86_64-linux
    then: cmake --build build
    expect: block
    symptom: CUDA::nvToolsExt\s+but the target was not found
    names: nvToolsExt|nvtx
  guarded:
    env:
      PATH: $LAB/cuda-12.9/bin:$PATH
    files:
      env/share/cmake/Tensor/public/cuda.cmake: |
        find_package(CUDAToolkit REQUIRED)
        add_library(tensor::cudart INTERFACE IMPORTED)
        set_property(TARGET tensor::cudart PROPERTY INTERFACE_LINK_LIBRARIES CUDA::cudart)
        add_library(tensor::markers INTERFACE IMPORTED)
        if(TARGET CUDA::nvToolsExt)
          set_property(TARGET tensor::markers PROPERTY INTERFACE_LINK_LIBRARIES CUDA::nvToolsExt)
        endif()
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/env -DCUDAToolkit_ROOT=$LAB/cuda-12.9/targets/x86_64-linux
    then: cmake --build build
    expect: pass
  only-the-cpu-part-linked:
    env:
      PATH: $LAB/cuda-12.9/bin:$PATH
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(kinetics C CXX)
        find_package(Tensor CONFIG REQUIRED)
        add_library(kinetics_solver SHARED solver.cpp)
        target_link_libraries(kinetics_solver PRIVATE tensor_cpu)
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/env -DCUDAToolkit_ROOT=$LAB/cuda-12.9/targets/x86_64-linux
    then: cmake --build build
    expect: pass
