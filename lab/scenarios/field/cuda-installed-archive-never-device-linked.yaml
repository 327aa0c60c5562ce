about: An installed static library holds relocatable device code that was never device-linked, and a plain C++ example links it. https://github.com/DrTimothyAldenDavis/SuiteSparse/pull/498
needs:
- debian
- cuda-12.4
files:
  engine/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    project(qrengine CXX CUDA)
    add_library(qrengine_static STATIC panel.cu)
    set_target_properties(qrengine_static PROPERTIES
      OUTPUT_NAME qrengine
      POSITION_INDEPENDENT_CODE ON
      CUDA_SEPARABLE_COMPILATION ON)
    install(TARGETS qrengine_static EXPORT QREngine ARCHIVE DESTINATION lib)
    install(EXPORT QREngine NAMESPACE Sparse:: FILE QREngineConfig.cmake DESTINATION lib/cmake/QREngine)
  engine/panel.cu: |
    __global__ void scale(float* v, float k) { v[threadIdx.x] *= k; }
    int factor_panel(float* v) {
      if (v) scale<<<1, 32>>>(v, 2.f);
      return 0;
    }
  example/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    project(demo C CXX)
    find_package(QREngine REQUIRED)
    find_package(Threads REQUIRED)
    find_library(CUDART_STATIC cudart_static HINTS $ENV{CUDA_PATH}/lib REQUIRED)
    add_executable(demo_static demo.cpp)
    target_link_libraries(demo_static PRIVATE Sparse::qrengine_static ${CUDART_STATIC} Threads::Threads ${CMAKE_DL_LIBS} rt)
  example/demo.cpp: |
    int factor_panel(float*);
    int main() { return factor_panel(nullptr); }
setup: |
  export PATH=$LAB/cuda-12.4/bin:$PATH
  cmake -S engine -B ~/engine -DCMAKE_CUDA_ARCHITECTURES=75 -DCMAKE_INSTALL_PREFIX=$PROJECT/prefix
  cmake --build ~/engine --target install
cases:
  unresolved:
    env:
      CUDA_PATH: $LAB/cuda-12.4/targets/x86_64-linux
    command: cmake -S example -B build -DCMAKE_PREFIX_PATH=$PROJECT/prefix
    then: cmake --build build && build/demo_static
    expect: block
    symptom: undefined reference to .__cudaRegisterLinkedBinary
    names: RESOLVE_DEVICE_SYMBOLS|SEPARABLE|device.link|relocatable|rdc|cudaRegisterLinkedBinary
  resolved-in-the-archive:
    env:
      CUDA_PATH: $LAB/cuda-12.4/targets/x86_64-linux
    files:
      engine/CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(qrengine CXX CUDA)
        add_library(qrengine_static STATIC panel.cu)
        set_target_properties(qrengine_static PROPERTIES
          OUTPUT_NAME qrengine
          POSITION_INDEPENDENT_CODE ON
          CUDA_SEPARABLE_COMPILATION ON
          CUDA_RESOLVE_DEVICE_SYMBOLS ON)
        install(TARGETS qrengine_static EXPORT QREngine ARCHIVE DESTINATION lib)
        install(EXPORT QREngine NAMESPACE Sparse:: FILE QREngineConfig.cmake DESTINATION lib/cmake/QREngine)
    command: cmake -S example -B build -DCMAKE_PREFIX_PATH=$PROJECT/prefix
    then: cmake --build build && build/demo_static
    expect: pass
  whole-program-archive:
    env:
      CUDA_PATH: $LAB/cuda-12.4/targets/x86_64-linux
    files:
      engine/CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(qrengine CXX CUDA)
        add_library(qrengine_static STATIC panel.cu)
        set_target_properties(qrengine_static PROPERTIES
          OUTPUT_NAME qrengine
          POSITION_INDEPENDENT_CODE ON
          CUDA_SEPARABLE_COMPILATION OFF)
        install(TARGETS qrengine_static EXPORT QREngine ARCHIVE DESTINATION lib)
        install(EXPORT QREngine NAMESPACE Sparse:: FILE QREngineConfig.cmake DESTINATION lib/cmake/QREngine)
    command: cmake -S example -B build -DCMAKE_PREFIX_PATH=$PROJECT/prefix
    then: cmake --build build && build/demo_static
    expect: pass
