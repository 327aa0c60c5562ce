about: >
  The GPU flavour links the driver library by its bare name. The machine has no driver, and the only
  libcuda.so is in a stubs folder that is not on the link path.
  https://github.com/tud-zih-energy/FIRESTARTER/issues/99
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(burnin LANGUAGES CXX)
    set(BURNIN_FLAVOUR CPU CACHE STRING "CPU or GPU")
    set(DRIVER_SDK "$ENV{HOME}/driver-sdk" CACHE PATH "Holds the driver interface")
    add_subdirectory(src)
  src/CMakeLists.txt: |
    add_executable(burnin main.cpp)
    if(BURNIN_FLAVOUR STREQUAL "GPU")
      find_package(CUDAToolkit REQUIRED)
      target_compile_definitions(burnin PRIVATE BURNIN_GPU)
      target_link_directories(burnin PRIVATE ${DRIVER_SDK}/lib64)
      target_link_libraries(burnin PRIVATE CUDA::cudart_static cuda)
    endif()
  src/main.cpp: |
    #ifdef BURNIN_GPU
    extern "C" int cuInit(unsigned);
    int main() { return cuInit(0); }
    #else
    int main() {}
    #endif
setup: |
  mkdir -p ~/driver-sdk/lib64/stubs
  echo 'int cuInit(unsigned flags) { return 34; }' | gcc -xc -shared -fPIC -Wl,-soname,libcuda.so.1 -o ~/driver-sdk/lib64/stubs/libcuda.so -
cases:
  no-driver:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DBURNIN_FLAVOUR=GPU
    then: cmake --build build
    expect: block
    symptom: cannot find -lcuda
    names: -lcuda\b|libcuda\b|stubs|[`\'"]cuda[`\'"]|links? (to )?cuda\b
  fixed:
    files:
      src/CMakeLists.txt: |
        add_executable(burnin main.cpp)
        if(BURNIN_FLAVOUR STREQUAL "GPU")
          find_package(CUDAToolkit REQUIRED)
          target_compile_definitions(burnin PRIVATE BURNIN_GPU)
          target_link_directories(burnin PRIVATE ${DRIVER_SDK}/lib64/stubs)
          target_link_libraries(burnin PRIVATE CUDA::cudart_static cuda)
        endif()
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DBURNIN_FLAVOUR=GPU
    then: cmake --build build
    expect: pass
  stubs-on-library-path:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      LIBRARY_PATH: $HOME/driver-sdk/lib64/stubs
    command: cmake -S . -B build -DBURNIN_FLAVOUR=GPU
    then: cmake --build build
    expect: pass
