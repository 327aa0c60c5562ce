about: A framework's imported target carries host warning flags for every language. Under CMake 3.16 nvcc is not
  told to forward them and refuses the first. The report's excerpt shows the error only; the route by the imported
  target is a reconstruction. https://github.com/traveller59/spconv/issues/289
needs:
- cuda-12.4
- cmake-3.16
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(sparseops LANGUAGES CXX CUDA)
    find_package(Tensorlib REQUIRED)
    add_library(ops STATIC scale.cu)
    target_link_libraries(ops PRIVATE ${TENSORLIB_LIBRARIES})
  scale.cu: |
    __global__ void scale(float* x) { x[threadIdx.x] *= 2.0f; }
setup: |
  mkdir -p ~/site/tensorlib/share/cmake/Tensorlib
  cat > ~/site/tensorlib/share/cmake/Tensorlib/TensorlibConfig.cmake <<'END'
  add_library(tensor_gpu INTERFACE IMPORTED)
  set_target_properties(tensor_gpu PROPERTIES INTERFACE_COMPILE_OPTIONS "-Wall;-Wno-unused-parameter")
  add_library(tensor INTERFACE IMPORTED)
  set_target_properties(tensor PROPERTIES INTERFACE_LINK_LIBRARIES tensor_gpu)
  set(TENSORLIB_LIBRARIES tensor)
  END
cases:
  cmake-3.16:
    env:
      PATH: $LAB/cmake-3.16/bin:$LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/site/tensorlib
    then: cmake --build build
    expect: block
    symptom: Unknown option '-Wall'
    names: Wall
  fixed:
    env:
      PATH: $LAB/cmake-3.16/bin:$LAB/cuda-12.4/bin:$PATH
    setup: |
      sed -i 's/"-Wall;-Wno-unused-parameter"/"$<$<COMPILE_LANGUAGE:CXX>:-Wall>"/' ~/site/tensorlib/share/cmake/Tensorlib/*.cmake
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/site/tensorlib
    then: cmake --build build
    expect: pass
  newer-cmake-forwards-them:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/site/tensorlib
    then: cmake --build build
    expect: pass
