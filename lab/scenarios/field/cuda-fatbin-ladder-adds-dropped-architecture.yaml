about: Whatever GPU_ARCH says, a ladder of version tests adds every older architecture to the FindCUDA fatbin, and one rung has no upper
  bound. https://github.com/lammps/lammps/issues/2235
needs:
- debian
- cuda-12.4
files:
  cmake/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(mdsim CXX)
    get_filename_component(MD_LIB_DIR ${CMAKE_CURRENT_SOURCE_DIR}/../lib ABSOLUTE)
    list(APPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_SOURCE_DIR}/Modules)
    foreach(PKG GPU)
      option(PKG_${PKG} "Build the ${PKG} package" OFF)
      if(PKG_${PKG})
        include(Packages/${PKG})
      endif()
    endforeach()
  cmake/Modules/Packages/GPU.cmake: |
    find_package(CUDA REQUIRED)
    set(GPU_ARCH sm_50 CACHE STRING "Main architecture")
    option(CUDA_BUILD_MULTIARCH "Add code for all known GPUs" ON)
    set(GENCODE "-arch=${GPU_ARCH}")
    if(CUDA_BUILD_MULTIARCH)
      if(CUDA_VERSION VERSION_GREATER "3.1" AND CUDA_VERSION VERSION_LESS "9.0")
        string(APPEND GENCODE " -gencode arch=compute_20,code=[sm_20,compute_20]")
      endif()
      if(CUDA_VERSION VERSION_GREATER "4.9")
        string(APPEND GENCODE " -gencode arch=compute_30,code=[sm_30,compute_30]")
      endif()
      if(CUDA_VERSION VERSION_GREATER "7.9")
        string(APPEND GENCODE " -gencode arch=compute_60,code=[sm_60,compute_60]")
      endif()
    endif()
    separate_arguments(GENCODE)
    file(GLOB KERNELS ${MD_LIB_DIR}/gpu/*.cu)
    cuda_compile_fatbin(FATBINS ${KERNELS} OPTIONS -O3 --use_fast_math ${GENCODE})
    add_library(gpu STATIC ${MD_LIB_DIR}/gpu/device.cpp ${FATBINS})
  lib/gpu/lj.cu: |
    __global__ void scale(float* v) { v[threadIdx.x] *= 2; }
  lib/gpu/device.cpp: |
    int devices() { return 0; }
setup: |
  mkdir ~/cuda && cd ~/cuda
  ln -s "$LAB"/cuda-12.4/{bin,nvvm,targets,targets/x86_64-linux/include} .
  ln -s "$LAB"/cuda-12.4/targets/x86_64-linux/lib lib64
cases:
  open-ended-rung:
    command: cmake -S cmake -B build -DPKG_GPU=ON -DGPU_ARCH=sm_75 -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda
    then: cmake --build build
    expect: block
    symptom: Unsupported gpu architecture 'compute_30'
    names: compute_30|sm_30|\b30\b
  rung-bounded:
    setup: |
      sed -i 's/VERSION_GREATER "4.9"/& AND CUDA_VERSION VERSION_LESS "11.0"/' cmake/Modules/Packages/GPU.cmake
    command: cmake -S cmake -B build -DPKG_GPU=ON -DGPU_ARCH=sm_75 -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda
    then: cmake --build build
    expect: pass
  single-architecture:
    command: cmake -S cmake -B build -DPKG_GPU=ON -DGPU_ARCH=sm_75 -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda -DCUDA_BUILD_MULTIARCH=OFF
    then: cmake --build build
    expect: pass
