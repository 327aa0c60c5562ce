about: FindCUDA gives nvcc the project's C compiler as its host, and that gcc is newer than the toolkit accepts. https://github.com/facebookarchive/caffe2/issues/442
needs:
- debian
- gcc-13
- cuda-12.0
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(netlib C CXX)
    option(USE_CUDA "GPU operators" ON)
    include(cmake/Dependencies.cmake)
    add_subdirectory(core)
  cmake/Dependencies.cmake: |
    if(USE_CUDA)
      find_package(CUDA 7.0)
      if(CUDA_FOUND)
        set(HAVE_CUDA TRUE)
        list(APPEND CUDA_NVCC_FLAGS -gencode arch=compute_70,code=sm_70 -Xcompiler -fPIC)
      else()
        message(WARNING "Building for the CPU only")
      endif()
    endif()
  core/CMakeLists.txt: |
    add_library(netlib_cpu STATIC context.cc)
    if(HAVE_CUDA)
      cuda_add_library(netlib_gpu STATIC scale_op.cu)
      target_link_libraries(netlib_gpu netlib_cpu)
    endif()
  core/context.cc: |
    int default_device() { return 0; }
  core/scale_op.cu: |
    __global__ void scale(float* v, float k) { v[threadIdx.x] *= k; }
setup: |
  # The layout of NVIDIA's installer, which FindCUDA expects.
  for v in 12.0 12.4; do
    mkdir ~/cuda-$v
    ln -s $LAB/cuda-$v/{bin,nvvm,targets} $LAB/cuda-$v/targets/x86_64-linux/include ~/cuda-$v/
    ln -s $LAB/cuda-$v/targets/x86_64-linux/lib ~/cuda-$v/lib64
  done
cases:
  gcc-13-under-12-0:
    command: cmake -S . -B build -DCMAKE_C_COMPILER=$LAB/gcc-13/bin/gcc -DCMAKE_CXX_COMPILER=$LAB/gcc-13/bin/g++ -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda-12.0
    then: cmake --build build
    expect: block
    symptom: unsupported GNU version
    names: gcc.{0,20}1[23]|GNU.{0,20}13|host.compiler|ccbin
  older-host-compiler:
    command: cmake -S . -B build -DCMAKE_C_COMPILER=$LAB/gcc-13/bin/gcc -DCMAKE_CXX_COMPILER=$LAB/gcc-13/bin/g++ -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda-12.0
      -DCUDA_HOST_COMPILER=/usr/bin/gcc-12
    then: cmake --build build && test -f build/core/libnetlib_gpu.a
    expect: pass
  gcc-13-under-12-4:
    command: cmake -S . -B build -DCMAKE_C_COMPILER=$LAB/gcc-13/bin/gcc -DCMAKE_CXX_COMPILER=$LAB/gcc-13/bin/g++ -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda-12.4
    then: cmake --build build && test -f build/core/libnetlib_gpu.a
    expect: pass
