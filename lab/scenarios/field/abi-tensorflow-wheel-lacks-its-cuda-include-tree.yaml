about: TensorFlow's GPU headers reach the CUDA headers through third_party/gpus/cuda, a folder that the installed wheel does
  not hold, so a custom op with a GPU path cannot compile. After https://github.com/tensorflow/tensorflow/issues/34428
needs:
- tf-2.8
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(double_op CXX)
    option(WITH_GPU "Build the GPU path" ON)
    find_package(Python3 REQUIRED COMPONENTS Interpreter)
    set(tf ${Python3_SITELIB}/tensorflow)
    if(WITH_GPU)
      enable_language(CUDA)
    endif()
    add_library(double_op MODULE double_op.cc)
    target_include_directories(double_op SYSTEM PRIVATE ${tf}/include)
    target_compile_definitions(double_op PRIVATE _GLIBCXX_USE_CXX11_ABI=0)
    target_link_libraries(double_op PRIVATE ${tf}/libtensorflow_framework.so.2)
    if(WITH_GPU)
      find_package(CUDAToolkit REQUIRED)
      target_compile_definitions(double_op PRIVATE GOOGLE_CUDA=1)
      set_target_properties(double_op PROPERTIES CUDA_ARCHITECTURES 70)
      target_sources(double_op PRIVATE double_up.cu)
      target_compile_options(double_op PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:--expt-relaxed-constexpr>)
    endif()
  double_up.cu: |
    #define EIGEN_USE_GPU
    #include "tensorflow/core/util/gpu_device_functions.h"
    __global__ void double_up(float *x, int n) {
      for (int i : tensorflow::GpuGridRangeX(n)) x[i] *= 2;
    }
  double_op.cc: |
    #include "tensorflow/core/public/version.h"
    int built_for() { return TF_MAJOR_VERSION; }
cases:
  gpu-path:
    command: cmake -S . -B build -DPython3_EXECUTABLE=$LAB/tf-2.8/bin/python
    then: cmake --build build
    expect: block
    symptom: third_party/gpus/cuda/include/.*No such file
    names: third_party/gpus|cuComplex|cuda\.h|cuda_fp16|gpu_device_functions
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
  folder-supplied-by-a-link:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(double_op CXX)
        option(WITH_GPU "Build the GPU path" ON)
        find_package(Python3 REQUIRED COMPONENTS Interpreter)
        set(tf ${Python3_SITELIB}/tensorflow)
        if(WITH_GPU)
          enable_language(CUDA)
        endif()
        add_library(double_op MODULE double_op.cc)
        target_include_directories(double_op SYSTEM PRIVATE ${tf}/include)
        target_compile_definitions(double_op PRIVATE _GLIBCXX_USE_CXX11_ABI=0)
        target_link_libraries(double_op PRIVATE ${tf}/libtensorflow_framework.so.2)
        if(WITH_GPU)
          find_package(CUDAToolkit REQUIRED)
          target_compile_definitions(double_op PRIVATE GOOGLE_CUDA=1)
          set_target_properties(double_op PROPERTIES CUDA_ARCHITECTURES 70)
          target_sources(double_op PRIVATE double_up.cu)
          target_compile_options(double_op PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:--expt-relaxed-constexpr>)
          list(GET CUDAToolkit_INCLUDE_DIRS 0 cuda_headers)
          file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/shim/third_party/gpus/cuda)
          file(CREATE_LINK ${cuda_headers} ${PROJECT_BINARY_DIR}/shim/third_party/gpus/cuda/include SYMBOLIC)
          target_include_directories(double_op PRIVATE ${PROJECT_BINARY_DIR}/shim)
        endif()
    command: cmake -S . -B build -DPython3_EXECUTABLE=$LAB/tf-2.8/bin/python
    then: cmake --build build
    expect: pass
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
  cpu-only:
    command: cmake -S . -B build -DPython3_EXECUTABLE=$LAB/tf-2.8/bin/python -DWITH_GPU=OFF
    then: cmake --build build
    expect: pass
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
