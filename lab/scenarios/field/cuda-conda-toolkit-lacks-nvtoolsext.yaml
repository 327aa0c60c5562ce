about: On Linux the libraries link CUDA::nvToolsExt. The toolkit from conda does not have that library, so the target is never
  made. https://github.com/NVIDIA/AMGX/issues/326
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(Multigrid LANGUAGES C CXX CUDA)
    find_package(CUDAToolkit 10.0 REQUIRED)
    set(CUDA_ARCH "80" CACHE STRING "GPUs to build for")
    set(GPU_FLAGS --extended-lambda --Werror cross-execution-space-call)
    add_library(mg_objects OBJECT "")
    add_subdirectory(src)
    set_target_properties(mg_objects PROPERTIES CUDA_ARCHITECTURES "${CUDA_ARCH}" POSITION_INDEPENDENT_CODE ON)
    target_compile_options(mg_objects PUBLIC $<$<COMPILE_LANGUAGE:CUDA>: ${GPU_FLAGS} >)
    add_library(mg STATIC $<TARGET_OBJECTS:mg_objects>)
    add_library(mgsh SHARED $<TARGET_OBJECTS:mg_objects>)
    foreach(lib mg mgsh)
      set_target_properties(${lib} PROPERTIES LINKER_LANGUAGE CUDA)
      IF(WIN32)
        target_link_libraries(${lib} CUDA::cudart_static)
      ELSE(WIN32)
        target_link_libraries(${lib} CUDA::cudart_static CUDA::nvToolsExt m pthread)
      ENDIF(WIN32)
    endforeach()
  src/CMakeLists.txt: |
    target_sources(mg_objects PRIVATE smoother.cu)
  src/smoother.cu: |
    __global__ void scale(float* v, float k) { v[threadIdx.x] *= k; }
cases:
  failing:
    command: cmake -S . -B build
    then: cmake --build build
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    symptom: CUDA::nvToolsExt\s+but the target was not found
    names: nvToolsExt|nvtx
    expect: block
  fixed:
    command: cmake -S . -B build
    then: cmake --build build
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(Multigrid LANGUAGES C CXX CUDA)
        find_package(CUDAToolkit 10.0 REQUIRED)
        set(CUDA_ARCH "80" CACHE STRING "GPUs to build for")
        set(GPU_FLAGS --extended-lambda --Werror cross-execution-space-call)
        add_library(mg_objects OBJECT "")
        add_subdirectory(src)
        set_target_properties(mg_objects PROPERTIES CUDA_ARCHITECTURES "${CUDA_ARCH}" POSITION_INDEPENDENT_CODE ON)
        target_compile_options(mg_objects PUBLIC $<$<COMPILE_LANGUAGE:CUDA>: ${GPU_FLAGS} >)
        add_library(mg STATIC $<TARGET_OBJECTS:mg_objects>)
        add_library(mgsh SHARED $<TARGET_OBJECTS:mg_objects>)
        foreach(lib mg mgsh)
          set_target_properties(${lib} PROPERTIES LINKER_LANGUAGE CUDA)
          IF(WIN32)
            target_link_libraries(${lib} CUDA::cudart_static)
          ELSE(WIN32)
            target_link_libraries(${lib} CUDA::cudart_static m pthread)
          ENDIF(WIN32)
        endforeach()
    expect: pass
  linked-only-if-it-exists:
    command: cmake -S . -B build
    then: cmake --build build
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(Multigrid LANGUAGES C CXX CUDA)
        find_package(CUDAToolkit 10.0 REQUIRED)
        set(CUDA_ARCH "80" CACHE STRING "GPUs to build for")
        set(GPU_FLAGS --extended-lambda --Werror cross-execution-space-call)
        add_library(mg_objects OBJECT "")
        add_subdirectory(src)
        set_target_properties(mg_objects PROPERTIES CUDA_ARCHITECTURES "${CUDA_ARCH}" POSITION_INDEPENDENT_CODE ON)
        target_compile_options(mg_objects PUBLIC $<$<COMPILE_LANGUAGE:CUDA>: ${GPU_FLAGS} >)
        add_library(mg STATIC $<TARGET_OBJECTS:mg_objects>)
        add_library(mgsh SHARED $<TARGET_OBJECTS:mg_objects>)
        foreach(lib mg mgsh)
          set_target_properties(${lib} PROPERTIES LINKER_LANGUAGE CUDA)
          IF(WIN32)
            target_link_libraries(${lib} CUDA::cudart_static)
          ELSE(WIN32)
            target_link_libraries(${lib} CUDA::cudart_static $<TARGET_NAME_IF_EXISTS:CUDA::nvToolsExt> m pthread)
          ENDIF(WIN32)
        endforeach()
    expect: pass
