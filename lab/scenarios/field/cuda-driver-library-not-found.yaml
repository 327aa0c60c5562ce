about: The CUDA backend links FindCUDA's CUDA_CUDA_LIBRARY, which stays NOTFOUND on a machine that has the toolkit but no driver library.
  https://github.com/ddemidov/vexcl/issues/149
needs:
- debian
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(vecexpr C CXX)
    set(VECEXPR_BACKEND "Host" CACHE STRING "Host or CUDA")
    find_package(CUDA)
    if(VECEXPR_BACKEND STREQUAL "CUDA")
      include_directories(${CUDA_INCLUDE_DIRS})
      add_definitions(-DVECEXPR_BACKEND_CUDA)
      set(BACKEND_LIBS ${CUDA_CUDA_LIBRARY})
    else()
      set(BACKEND_LIBS ${CMAKE_DL_LIBS})
    endif()
    add_subdirectory(examples)
  examples/CMakeLists.txt: |
    add_executable(devlist devlist.cpp)
    target_link_libraries(devlist ${BACKEND_LIBS})
  examples/devlist.cpp: |
    #ifdef VECEXPR_BACKEND_CUDA
    #include <cuda.h>
    int main() { return cuInit(0); }
    #else
    int main() { return 0; }
    #endif
setup: |
  # The layout of NVIDIA's installer, which FindCUDA expects.
  for v in 12.4; do
    mkdir ~/cuda-$v
    ln -s $LAB/cuda-$v/{bin,nvvm,targets} $LAB/cuda-$v/targets/x86_64-linux/include ~/cuda-$v/
    ln -s $LAB/cuda-$v/targets/x86_64-linux/lib ~/cuda-$v/lib64
  done
cases:
  no-driver:
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda-12.4 -DVECEXPR_BACKEND=CUDA
    then: cmake --build build
    expect: block
    symptom: set to NOTFOUND[\s\S]*CUDA_CUDA_LIBRARY
    names: CUDA_CUDA_LIBRARY|libcuda\b|driver
  stub-on-the-library-path:
    setup: |
      mkdir stubs
      echo 'int cuInit(unsigned f) { return 34; }' | gcc -shared -fPIC -xc - -Wl,-soname,libcuda.so.1 -o stubs/libcuda.so
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda-12.4 -DVECEXPR_BACKEND=CUDA -DCMAKE_LIBRARY_PATH=$PROJECT/stubs
    then: cmake --build build
    expect: pass
  not-found-but-not-linked:
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda-12.4
    then: cmake --build build && build/examples/devlist
    expect: pass
