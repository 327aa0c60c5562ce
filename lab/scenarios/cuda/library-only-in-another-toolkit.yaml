about: The project links a library that this toolkit lacks and that the one installed beside it has.
needs: [cuda-12.4, cuda-12.9]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.21)
    project(trace LANGUAGES CXX ${ALSO})
    find_package(CUDAToolkit REQUIRED)
    add_executable(app main.cpp)
    target_link_libraries(app CUDA::nvToolsExt)
  main.cpp: |
    extern "C" int nvtxRangePop();
    int main() { return nvtxRangePop(); }
setup: |
  # The lab's toolkits in NVIDIA's layout, the older with a stand-in for the library.
  for v in 12.4 12.9; do
    mkdir -p ~/cuda-$v/{bin,lib64}; ln -s $LAB/cuda-$v/nvvm ~/cuda-$v/nvvm
    ln -s $LAB/cuda-$v/bin/{cudafe++,fatbinary,nvlink,ptxas,crt} ~/cuda-$v/bin
    cp $LAB/cuda-$v/bin/nvcc ~/cuda-$v/bin
    sed -e '/^TOP/s|=.*|= $(_HERE_)/..|' -e 's|(TOP)/lib|&64|g' $LAB/cuda-$v/bin/nvcc.profile > ~/cuda-$v/bin/nvcc.profile
    ln -s $LAB/cuda-$v/targets/x86_64-linux/include ~/cuda-$v/include
    ln -s $LAB/cuda-$v/targets/x86_64-linux/lib/lib* ~/cuda-$v/lib64
  done
  echo 'int nvtxRangePop(void) { return 0; }' | gcc -xc -shared -fPIC - -o ~/cuda-12.4/lib64/libnvToolsExt.so
cases:
  found-as-a-package:
    env: &newer {PATH: "$HOME/cuda-12.9/bin:$PATH"}
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: block
    symptom: CUDA::nvToolsExt
    names: nvToolsExt
  enabled-as-a-language:
    env: *newer
    command: cmake -S . -B build -DALSO=CUDA
    then: cmake --build build && build/app
    expect: block
    symptom: CUDA::nvToolsExt
    names: nvToolsExt
  older-toolkit:
    env: *newer
    command: cmake -S . -B build -DCUDAToolkit_ROOT=$HOME/cuda-12.4
    then: cmake --build build && build/app
    expect: pass
