about: A communication library compiles device functions to LLVM bitcode for Triton with Clang 19. That Clang's CUDA wrapper
  header includes texture_fetch_functions.h, which CUDA 13 no longer ships. https://github.com/meta-pytorch/torchcomms/pull/986
needs:
- debian
- cuda-12.4
- cuda-13.0
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.22)
    project(devcomms LANGUAGES CXX)
    find_program(DEVICE_CLANG NAMES clang++-19 clang++ REQUIRED)
    set(CUDA_PATH "$ENV{CUDA_HOME}" CACHE PATH "CUDA toolkit")
    set(stubs ${CMAKE_BINARY_DIR}/stubs)
    file(MAKE_DIRECTORY ${stubs})

    add_custom_command(OUTPUT libdevcomms.bc
      COMMAND ${DEVICE_CLANG} -x cuda -std=c++17 -O1 --cuda-device-only --cuda-gpu-arch=sm_90
              --cuda-path=${CUDA_PATH} -nocudalib -Wno-unknown-cuda-version -isystem ${stubs}
              -emit-llvm -c ${PROJECT_SOURCE_DIR}/triton/signal.cu -o libdevcomms.bc
      DEPENDS triton/signal.cu VERBATIM)
    add_custom_target(device_bitcode ALL DEPENDS libdevcomms.bc)
  triton/signal.cu: |
    extern "C" __device__ void raise_flag(volatile int* flag) { *flag = 1; }
setup: |
  # Lay the toolkits out as NVIDIA's installer does. The lab has no cuRAND, one header of which Clang includes.
  for v in 12.4 13.0; do
    mkdir -p ~/cuda-$v/include
    ln -s $LAB/cuda-$v/{bin,nvvm} ~/cuda-$v/
    ln -s $LAB/cuda-$v/targets/x86_64-linux/lib ~/cuda-$v/lib64
    ln -s $LAB/cuda-$v/targets/x86_64-linux/include/* ~/cuda-$v/include/
    [ -e ~/cuda-$v/include/curand_mtgp32_kernel.h ] || touch ~/cuda-$v/include/curand_mtgp32_kernel.h
  done
cases:
  cuda-13:
    env:
      CUDA_HOME: $HOME/cuda-13.0
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: texture_fetch_functions\.h. file not found
    names: (?i)texture_fetch_functions|clang.*CUDA\D{0,10}13|CUDA\D{0,10}13.*clang
  empty-stand-in-header:
    env:
      CUDA_HOME: $HOME/cuda-13.0
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.22)
        project(devcomms LANGUAGES CXX)
        find_program(DEVICE_CLANG NAMES clang++-19 clang++ REQUIRED)
        set(CUDA_PATH "$ENV{CUDA_HOME}" CACHE PATH "CUDA toolkit")
        set(stubs ${CMAKE_BINARY_DIR}/stubs)
        file(MAKE_DIRECTORY ${stubs})
        file(TOUCH ${stubs}/texture_fetch_functions.h)
        add_custom_command(OUTPUT libdevcomms.bc
          COMMAND ${DEVICE_CLANG} -x cuda -std=c++17 -O1 --cuda-device-only --cuda-gpu-arch=sm_90
                  --cuda-path=${CUDA_PATH} -nocudalib -Wno-unknown-cuda-version -isystem ${stubs}
                  -emit-llvm -c ${PROJECT_SOURCE_DIR}/triton/signal.cu -o libdevcomms.bc
          DEPENDS triton/signal.cu VERBATIM)
        add_custom_target(device_bitcode ALL DEPENDS libdevcomms.bc)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  cuda-12:
    env:
      CUDA_HOME: $HOME/cuda-12.4
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
