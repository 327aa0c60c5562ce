about: The installed Torch package falls back to CUDA::nvToolsExt when it finds no NVTX 3 headers, and CUDA 12.9 has no such library.
  https://github.com/pytorch/pytorch/issues/155196
needs:
- debian
- cuda-12.9
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(extension LANGUAGES CXX)
    find_package(Torch REQUIRED)
    add_library(extension SHARED ops.cpp)
    target_link_libraries(extension PRIVATE ${TORCH_LIBRARIES})
  ops.cpp: |
    int op_count() { return 1; }
setup: |
  mkdir -p ~/libtorch/{lib,share/cmake/{Torch,Caffe2/public}} && cd ~/libtorch
  echo 'int torch_version() { return 2; }' | g++ -shared -fPIC -xc++ - -o lib/libtorch.so
  cat > share/cmake/Torch/TorchConfig.cmake <<'END'
  get_filename_component(TORCH_INSTALL_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  include("${CMAKE_CURRENT_LIST_DIR}/../Caffe2/public/cuda.cmake")
  add_library(torch SHARED IMPORTED)
  set_target_properties(torch PROPERTIES IMPORTED_LOCATION "${TORCH_INSTALL_PREFIX}/lib/libtorch.so"
    INTERFACE_LINK_LIBRARIES "CUDA::cudart;${TORCH_NVTX}")
  set(TORCH_LIBRARIES torch)
  END
  cat > share/cmake/Caffe2/public/cuda.cmake <<'END'
  find_package(CUDAToolkit REQUIRED)
  if(USE_SYSTEM_NVTX)
    find_path(nvtx3_dir NAMES nvtx3/nvToolsExt.h)
  else()
    find_path(nvtx3_dir NAMES nvtx3 PATHS "${PROJECT_SOURCE_DIR}/third_party/NVTX/c/include" NO_DEFAULT_PATH)
  endif()
  if(nvtx3_dir)
    set(TORCH_NVTX torch::nvtx3)
    add_library(torch::nvtx3 INTERFACE IMPORTED)
    target_include_directories(torch::nvtx3 INTERFACE "${nvtx3_dir}")
  else()
    set(TORCH_NVTX torch::nvtoolsext)
    add_library(torch::nvtoolsext INTERFACE IMPORTED)
    set_property(TARGET torch::nvtoolsext PROPERTY INTERFACE_LINK_LIBRARIES CUDA::nvToolsExt)
  endif()
  END
cases:
  target-gone:
    env:
      PATH: $LAB/cuda-12.9/bin:$PATH
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/libtorch
    then: cmake --build build
    expect: block
    symptom: CUDA::nvToolsExt
    names: nvToolsExt|nvtx
  target-supplied:
    env:
      PATH: $LAB/cuda-12.9/bin:$PATH
    setup: |
      sed -i 's/^find_package(Torch.*/&\nif(NOT TARGET CUDA::nvToolsExt)\n  add_library(CUDA::nvToolsExt INTERFACE IMPORTED)\nendif()/' CMakeLists.txt
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/libtorch
    then: cmake --build build
    expect: pass
  nvtx3-headers-named:
    env:
      PATH: $LAB/cuda-12.9/bin:$PATH
    setup: |
      mkdir -p ~/nvtx/include/nvtx3 && touch ~/nvtx/include/nvtx3/nvToolsExt.h
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/libtorch -DUSE_SYSTEM_NVTX=ON -DCMAKE_INCLUDE_PATH=$HOME/nvtx/include
    then: cmake --build build
    expect: pass
