about: One entry of CUDA_NVCC_FLAGS holds an option and its value with a space between. FindCUDA splits it for compiling,
  but hands it whole to the device link that separable compilation adds. https://github.com/davisking/dlib/issues/2536
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(learn C CXX)
    find_package(CUDA REQUIRED)
    set(LEARN_SM 75 CACHE STRING "Compute capabilities")
    foreach(sm ${LEARN_SM})
      list(APPEND CUDA_NVCC_FLAGS "-gencode arch=compute_${sm},code=sm_${sm}")
    endforeach()
    cuda_add_library(learn STATIC scale.cu)
  scale.cu: |
    __global__ void scale(float* x) { x[threadIdx.x] *= 2.0f; }
setup: |
  # The lab's toolkits in NVIDIA's layout, which FindCUDA expects.
  for v in 12.4; do
    mkdir -p ~/cuda-$v/bin; ln -s $LAB/cuda-$v/nvvm ~/cuda-$v/nvvm
    ln -s $LAB/cuda-$v/bin/{cudafe++,fatbinary,nvlink,ptxas,crt} ~/cuda-$v/bin
    cp $LAB/cuda-$v/bin/nvcc ~/cuda-$v/bin
    sed -e '/^TOP/s|=.*|= $(_HERE_)/..|' -e 's|(TOP)/lib|&64|g' $LAB/cuda-$v/bin/nvcc.profile > ~/cuda-$v/bin/nvcc.profile
    ln -s $LAB/cuda-$v/targets/x86_64-linux/include ~/cuda-$v/include
    ln -s $LAB/cuda-$v/targets/x86_64-linux/lib ~/cuda-$v/lib64
  done
cases:
  separable:
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda-12.4 -DCUDA_SEPARABLE_COMPILATION=ON
    then: cmake --build build
    expect: block
    symptom: Unknown option '-gencode arch
    names: gencode
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(learn C CXX)
        find_package(CUDA REQUIRED)
        set(LEARN_SM 75 CACHE STRING "Compute capabilities")
        foreach(sm ${LEARN_SM})
          list(APPEND CUDA_NVCC_FLAGS "-gencode=arch=compute_${sm},code=sm_${sm}")
        endforeach()
        cuda_add_library(learn STATIC scale.cu)
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda-12.4 -DCUDA_SEPARABLE_COMPILATION=ON
    then: cmake --build build
    expect: pass
  not-separable:
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda-12.4
    then: cmake --build build
    expect: pass
