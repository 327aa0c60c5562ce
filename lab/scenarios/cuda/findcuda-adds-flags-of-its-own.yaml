about: FindCUDA adds the C++ flags, folders and macros of its own to what a project names.
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo CXX)
    find_package(CUDA REQUIRED)
    cuda_add_library(kernels kernel.cu)
  kernel.cu: |
    #include <tiles.h>
    __global__ void step() {}
  extra/tiles.h: ''
cases:
  not-handed-on:
    env:
      PATH: $LAB/cuda-12.4/bin:$LAB/cuda-12.4/nvvm/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CXX_FLAGS=-I$PROJECT/extra -DCUDA_PROPAGATE_HOST_FLAGS=OFF
    then: cmake --build build
    expect: block
    symptom: tiles.h
    names: tiles.h
  handed-on:
    env:
      PATH: $LAB/cuda-12.4/bin:$LAB/cuda-12.4/nvvm/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CXX_FLAGS=-I$PROJECT/extra
    then: cmake --build build
    expect: pass
  as-a-system-folder:
    env:
      PATH: $LAB/cuda-12.4/bin:$LAB/cuda-12.4/nvvm/bin:$PATH
    command: cmake -S . -B build "-DCMAKE_CXX_FLAGS=-isystem $PROJECT/extra"
    then: cmake --build build
    expect: pass
  cuda-compile-options-turn-host-lto-off:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        find_package(CUDA REQUIRED)
        cuda_compile(o mix.cu fold.cu SHARED OPTIONS -Xcompiler -fno-lto)
        add_library(b SHARED ${o} b.cpp)
      mix.cu: |
        __global__ void mix(int *v) { v[threadIdx.x] += 1; }
        void run_mix(int *v) { mix<<<1, 32>>>(v); }
      fold.cu: |
        __global__ void fold(int *v) { v[threadIdx.x] += 1; }
        void run_fold(int *v) { fold<<<1, 32>>>(v); }
      b.cpp: |
        int b;
    env:
      PATH: $LAB/cuda-12.4/bin:$LAB/cuda-12.4/nvvm/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CXX_FLAGS=-flto
    then: cmake --build build
    expect: pass
    may_warn: true
  adds-its-headers-for-host-sources:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        find_package(CUDA REQUIRED)
        cuda_add_executable(m m.cpp mix.cu)
      mix.cu: |
        __global__ void mix(int *v) { v[threadIdx.x] += 1; }
        void run_mix(int *v) { mix<<<1, 32>>>(v); }
      m.cpp: |
        #include <cuda_runtime.h>
        #include <pthread.h>
        #include <dlfcn.h>
        int main() { dlopen(0,1); return cudaFree(0); }
    env:
      PATH: $LAB/cuda-12.4/bin:$LAB/cuda-12.4/nvvm/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  adds-its-headers-for-the-whole-directory:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        find_package(CUDA REQUIRED)
        cuda_add_library(k mix.cu)
        add_executable(m m.cpp)
        target_link_libraries(m k)
      mix.cu: |
        __global__ void mix(int *v) { v[threadIdx.x] += 1; }
        void run_mix(int *v) { mix<<<1, 32>>>(v); }
      m.cpp: |
        #include <cuda_runtime.h>
        int main() { return cudaFree(0); }
    env:
      PATH: $LAB/cuda-12.4/bin:$LAB/cuda-12.4/nvvm/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  host-flags-undefine-in-two-words:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        find_package(CUDA REQUIRED)
        cuda_add_library(k k.cu)
      k.cu: |
        #ifdef WIDTH
        #error width
        #endif
        __global__ void k() {}
        void go() { k<<<1,1>>>(); }
    env:
      PATH: $LAB/cuda-12.4/bin:$LAB/cuda-12.4/nvvm/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build "-DCMAKE_CXX_FLAGS=-DWIDTH -U WIDTH"
    then: cmake --build build
    expect: pass
    may_warn: true
  nvcc-flags-override-a-host-macro:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        find_package(CUDA REQUIRED)
        list(APPEND CUDA_NVCC_FLAGS -DWIDTH=32)
        cuda_add_library(k k.cu)
      k.cu: |
        #if WIDTH != 32
        #error width
        #endif
        __global__ void k() {}
    env:
      PATH: $LAB/cuda-12.4/bin:$LAB/cuda-12.4/nvvm/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CXX_FLAGS=-DWIDTH=8
    then: cmake --build build
    expect: pass
    may_warn: true
  nvcc-flags-turn-host-lto-off:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        find_package(CUDA REQUIRED)
        list(APPEND CUDA_NVCC_FLAGS -Xcompiler -fno-lto)
        cuda_add_library(backend SHARED mix.cu fold.cu)
      mix.cu: |
        __global__ void mix(int *v) { v[threadIdx.x] += 1; }
        void run_mix(int *v) { mix<<<1, 32>>>(v); }
      fold.cu: |
        __global__ void fold(int *v) { v[threadIdx.x] += 1; }
        void run_fold(int *v) { fold<<<1, 32>>>(v); }
    env:
      PATH: $LAB/cuda-12.4/bin:$LAB/cuda-12.4/nvvm/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CXX_FLAGS=-flto
    then: cmake --build build
    expect: pass
    may_warn: true
  nvcc-flags-undefine-ndebug:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        find_package(CUDA REQUIRED)
        list(APPEND CUDA_NVCC_FLAGS -UNDEBUG)
        cuda_add_library(k k.cu)
      k.cu: |
        #ifdef NDEBUG
        #error tests need assertions
        #endif
        __global__ void k() {}
    env:
      PATH: $LAB/cuda-12.4/bin:$LAB/cuda-12.4/nvvm/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
    may_warn: true
  options-turn-host-lto-off:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        find_package(CUDA REQUIRED)
        cuda_add_library(backend SHARED mix.cu fold.cu OPTIONS -Xcompiler=-fno-lto)
      mix.cu: |
        __global__ void mix(int *v) { v[threadIdx.x] += 1; }
        void run_mix(int *v) { mix<<<1, 32>>>(v); }
      fold.cu: |
        __global__ void fold(int *v) { v[threadIdx.x] += 1; }
        void run_fold(int *v) { fold<<<1, 32>>>(v); }
    env:
      PATH: $LAB/cuda-12.4/bin:$LAB/cuda-12.4/nvvm/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CXX_FLAGS=-flto
    then: cmake --build build
    expect: pass
    may_warn: true
  xcompiler-undefines-ndebug:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        find_package(CUDA REQUIRED)
        list(APPEND CUDA_NVCC_FLAGS -Xcompiler -UNDEBUG)
        cuda_add_library(k k.cu)
      k.cu: |
        #ifdef NDEBUG
        #error tests need assertions
        #endif
        __global__ void k() {}
    env:
      PATH: $LAB/cuda-12.4/bin:$LAB/cuda-12.4/nvvm/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
    may_warn: true
  cpp-source-with-format-obj-demands-nvcc:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(demo VERSION 1.0 LANGUAGES C CXX)
        find_package(CUDA REQUIRED)
        set_source_files_properties(kk.cpp PROPERTIES CUDA_SOURCE_PROPERTY_FORMAT OBJ)
        cuda_add_executable(app kk.cpp OPTIONS -DN=4)
      k.cu: |
        #include <cuda_runtime.h>
        __global__ void k(float*v){v[threadIdx.x]*=2;}
        void run(float*v){k<<<1,1>>>(v);}
      main.cpp: |
        #include <cuda_runtime.h>
        void run(float*);
        int main(){float*v;cudaMalloc((void**)&v,4);run(v);cudaFree(v);}
      kk.cpp: |
        #ifndef __CUDACC__
        #error compile with nvcc
        #endif
        #include <cuda_runtime.h>
        __global__ void k(float*v){v[threadIdx.x]*=2;}
        void run(float*v){k<<<1,1>>>(v);}
        int main(){run(0);}
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda
    then: cmake --build build
    expect: pass
    env:
      PATH: $HOME/cuda/bin:$PATH
    setup: |
      from=$LAB/cuda-12.4 to=~/cuda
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
  cpp-source-with-format-obj-launches-kernel:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(demo VERSION 1.0 LANGUAGES C CXX)
        find_package(CUDA REQUIRED)
        set_source_files_properties(kk.cpp PROPERTIES CUDA_SOURCE_PROPERTY_FORMAT OBJ)
        cuda_add_executable(app main.cpp kk.cpp)
      k.cu: |
        #include <cuda_runtime.h>
        __global__ void k(float*v){v[threadIdx.x]*=2;}
        void run(float*v){k<<<1,1>>>(v);}
      main.cpp: |
        #include <cuda_runtime.h>
        void run(float*);
        int main(){float*v;cudaMalloc((void**)&v,4);run(v);cudaFree(v);}
      kk.cpp: |
        #include <cuda_runtime.h>
        __global__ void k(float*v){v[threadIdx.x]*=2;}
        void run(float*v){k<<<1,1>>>(v);}
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda
    then: cmake --build build
    expect: pass
    env:
      PATH: $HOME/cuda/bin:$PATH
    setup: |
      from=$LAB/cuda-12.4 to=~/cuda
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
  kernel-header-from-cuda-include-directories:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(demo VERSION 1.0 LANGUAGES C CXX)
        find_package(CUDA REQUIRED)
        cuda_include_directories(${CMAKE_CURRENT_SOURCE_DIR}/inc)
        cuda_add_executable(app main.cpp k.cu)
      k.cu: |
        #include "a.cuh"
        #include <cuda_runtime.h>
        __global__ void k(float*v){v[threadIdx.x]*=2;}
        void run(float*v){k<<<1,1>>>(v);}
      main.cpp: |
        #include <cuda_runtime.h>
        void run(float*);
        int main(){float*v;cudaMalloc((void**)&v,4);run(v);cudaFree(v);}
      inc/a.cuh: |
        #pragma once
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda
    then: cmake --build build
    expect: pass
    env:
      PATH: $HOME/cuda/bin:$PATH
    setup: |
      from=$LAB/cuda-12.4 to=~/cuda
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
  kernel-tests-nvcc-macro:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(demo VERSION 1.0 LANGUAGES C CXX)
        find_package(CUDA REQUIRED)
        cuda_add_executable(app main.cpp k.cu)
      k.cu: |
        #ifndef NVCC
        #error x
        #endif
        #include <cuda_runtime.h>
        __global__ void k(float*v){v[threadIdx.x]*=2;}
        void run(float*v){k<<<1,1>>>(v);}
      main.cpp: |
        #include <cuda_runtime.h>
        void run(float*);
        int main(){float*v;cudaMalloc((void**)&v,4);run(v);cudaFree(v);}
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda
    then: cmake --build build
    expect: pass
    env:
      PATH: $HOME/cuda/bin:$PATH
    setup: |
      from=$LAB/cuda-12.4 to=~/cuda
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
