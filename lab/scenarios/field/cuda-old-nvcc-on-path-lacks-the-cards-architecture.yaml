about: A research project hard-codes the architecture of a recent card, and the nvcc that FindCUDA picks is older
  than that card. Moved from compute_86 to compute_120; the PATH order is inferred. https://github.com/kcheng1021/GaussianPro/issues/25
needs:
- debian
- cuda-12.0
- cuda-12.9
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(DepthSpread)
    find_package(CUDA 6.0 REQUIRED)
    include_directories(.)
    set(CUDA_NVCC_FLAGS ${CUDA_NVCC_FLAGS};-O3 --use_fast_math --maxrregcount=128 --ptxas-options=-v -std=c++14 --compiler-options -Wall -gencode arch=compute_120,code=sm_120)
    if(CMAKE_COMPILER_IS_GNUCXX)
      add_definitions(-pthread)
    endif()
    cuda_add_executable(DepthSpread main.cpp spread.cu)
  main.cpp: |
    int main() {}
  spread.cu: |
    __global__ void scale(float* v) { v[threadIdx.x] *= 2; }
setup: |
  # Two toolkits in NVIDIA's own layout.
  for v in 12.0 12.9; do
    from=$LAB/cuda-$v to=~/cuda-$v
    mkdir -p $to/bin && cp -L $from/bin/nvcc $to/bin/
    ln -s $from/bin/{crt,cudafe++,fatbinary,nvlink,ptxas} $to/bin/
    ln -s $from/nvvm $from/targets/x86_64-linux/include $to/ && ln -s $from/targets/x86_64-linux/lib $to/lib64
    cat > $to/bin/nvcc.profile <<'END'
  TOP = $(_HERE_)/..
  CICC_PATH = $(TOP)/nvvm/bin
  NVVMIR_LIBRARY_DIR = $(TOP)/nvvm/libdevice
  PATH += $(CICC_PATH):$(_HERE_):
  INCLUDES += "-I$(TOP)/include" $(_SPACE_)
  LIBRARIES =+ $(_SPACE_) "-L$(TOP)/lib64"
  END
  done
cases:
  old-toolkit-first:
    env:
      PATH: $HOME/cuda-12.0/bin:$HOME/cuda-12.9/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: Unsupported gpu architecture 'compute_120'
    names: (compute|sm)_?120|architecture
  new-toolkit-first:
    env:
      PATH: $HOME/cuda-12.9/bin:$HOME/cuda-12.0/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  old-first-but-root-given:
    env:
      PATH: $HOME/cuda-12.0/bin:$PATH
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda-12.9
    then: cmake --build build
    expect: pass
