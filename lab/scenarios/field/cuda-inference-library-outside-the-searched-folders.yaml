about: >
  The project's find module searches for cuDNN and TensorRT but checks only the first. TensorRT is in a
  folder it does not search, so a NOTFOUND value reaches the link list.
  https://github.com/ceccocats/tkDNN/issues/89
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    set(CMAKE_CUDA_ARCHITECTURES 75)
    project(detector LANGUAGES CXX CUDA)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
    find_package(Inference)
    add_library(detector SHARED src/engine.cpp src/activation.cu)
    target_link_libraries(detector PRIVATE ${INFERENCE_LIBRARIES})
  cmake/FindInference.cmake: |
    set(INFERENCE_LIBRARIES)
    foreach(part cudnn nvinfer)
      find_library(CUDA_${part}_LIBRARY ${part}
        HINTS ${INFERENCE_HOME} $ENV{HOME}/dnn
        PATH_SUFFIXES lib lib64)
      list(APPEND INFERENCE_LIBRARIES ${CUDA_${part}_LIBRARY})
    endforeach()
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(Inference DEFAULT_MSG CUDA_cudnn_LIBRARY)
  src/engine.cpp: |
    extern "C" int getInferLibVersion();
    int engine_version() { return getInferLibVersion(); }
  src/activation.cu: |
    __global__ void activation(float* v) { v[threadIdx.x] *= 0.5f; }
setup: |
  mkdir -p ~/dnn/lib64 ~/TensorRT/lib
  echo 'int cudnnGetVersion(void) { return 8900; }' | gcc -xc -shared -fPIC -o ~/dnn/lib64/libcudnn.so -
  echo 'int getInferLibVersion(void) { return 8601; }' | gcc -xc -shared -fPIC -o ~/TensorRT/lib/libnvinfer.so -
cases:
  not-found:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      LD_LIBRARY_PATH: $HOME/TensorRT/lib
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: set to NOTFOUND[\s\S]*CUDA_nvinfer_LIBRARY
    names: nvinfer
  fixed:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DINFERENCE_HOME=$HOME/TensorRT
    then: cmake --build build
    expect: pass
  found-through-the-environment:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CMAKE_LIBRARY_PATH: $HOME/TensorRT/lib
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
