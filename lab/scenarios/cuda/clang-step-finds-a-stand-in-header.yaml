about: Clang 19 compiles against CUDA 13 in a custom command, and gets the header that is gone or does not need it.
needs:
- debian
- cuda-12.4
- cuda-13.0
files:
  k.cu: |
    extern "C" __device__ void f(int* p) { *p = 1; }
cases:
  stand-in-header-by-joined-iquote:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.22)
        project(p CXX)
        set(stubs ${CMAKE_BINARY_DIR}/stubs)

        add_custom_command(OUTPUT k.bc
          COMMAND clang++-19 --cuda-device-only --cuda-gpu-arch=sm_90 --cuda-path=$ENV{HOME}/cuda-13.0 -nocudalib -w
                  -iquote${PROJECT_SOURCE_DIR}/compat -emit-llvm -c ${PROJECT_SOURCE_DIR}/k.cu -o k.bc
          DEPENDS k.cu  VERBATIM)
        add_custom_target(bitcode ALL DEPENDS k.bc)
      compat/texture_fetch_functions.h: ''
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  stand-in-header-by-include-directory:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.22)
        project(p CXX)
        set(stubs ${CMAKE_BINARY_DIR}/stubs)

        add_custom_command(OUTPUT k.bc
          COMMAND clang++-19 --cuda-device-only --cuda-gpu-arch=sm_90 --cuda-path=$ENV{HOME}/cuda-13.0 -nocudalib -w
                  --include-directory=${PROJECT_SOURCE_DIR}/compat -emit-llvm -c ${PROJECT_SOURCE_DIR}/k.cu -o k.bc
          DEPENDS k.cu  VERBATIM)
        add_custom_target(bitcode ALL DEPENDS k.bc)
      compat/texture_fetch_functions.h: ''
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  stand-in-header-by-cpath-of-cmake-env:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.22)
        project(p CXX)
        set(stubs ${CMAKE_BINARY_DIR}/stubs)

        add_custom_command(OUTPUT k.bc
          COMMAND ${CMAKE_COMMAND} -E env CPATH=${PROJECT_SOURCE_DIR}/compat clang++-19 --cuda-device-only --cuda-gpu-arch=sm_90 --cuda-path=$ENV{HOME}/cuda-13.0 -nocudalib -w
                   -emit-llvm -c ${PROJECT_SOURCE_DIR}/k.cu -o k.bc
          DEPENDS k.cu  VERBATIM)
        add_custom_target(bitcode ALL DEPENDS k.bc)
      compat/texture_fetch_functions.h: ''
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  configure-writes-header-into-toolkit:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.22)
        project(p CXX)
        set(stubs ${CMAKE_BINARY_DIR}/stubs)
        if(NOT EXISTS $ENV{HOME}/cuda-13.0/include/texture_fetch_functions.h)
          file(TOUCH $ENV{HOME}/cuda-13.0/include/texture_fetch_functions.h)
        endif()
        add_custom_command(OUTPUT k.bc
          COMMAND clang++-19 --cuda-device-only --cuda-gpu-arch=sm_90 --cuda-path=$ENV{HOME}/cuda-13.0 -nocudalib -w
                   -emit-llvm -c ${PROJECT_SOURCE_DIR}/k.cu -o k.bc
          DEPENDS k.cu  VERBATIM)
        add_custom_target(bitcode ALL DEPENDS k.bc)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  cu-file-compiled-as-cxx-by-joined-x:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.22)
        project(p CXX)
        set(stubs ${CMAKE_BINARY_DIR}/stubs)

        add_custom_command(OUTPUT k.bc
          COMMAND clang++-19 --cuda-device-only --cuda-gpu-arch=sm_90 --cuda-path=$ENV{HOME}/cuda-13.0 -nocudalib -w
                  -xc++ -emit-llvm -c ${PROJECT_SOURCE_DIR}/k.cu -o k.bc
          DEPENDS k.cu  VERBATIM)
        add_custom_target(bitcode ALL DEPENDS k.bc)
      k.cu: |
        void f() {}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  wrapper-header-is-switched-off-by-its-guard:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.22)
        project(p CXX)
        set(stubs ${CMAKE_BINARY_DIR}/stubs)

        add_custom_command(OUTPUT k.bc
          COMMAND clang++-19 --cuda-device-only --cuda-gpu-arch=sm_90 --cuda-path=$ENV{HOME}/cuda-13.0 -nocudalib -w
                  -D__CLANG_CUDA_RUNTIME_WRAPPER_H__ -emit-llvm -c ${PROJECT_SOURCE_DIR}/k.cu -o k.bc
          DEPENDS k.cu  VERBATIM)
        add_custom_target(bitcode ALL DEPENDS k.bc)
      k.cu: |
        extern "C" __attribute__((device)) void f(int* p) { *p = 1; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
setup: |
  # Lay the toolkits out as NVIDIA's installer does. The lab has no cuRAND, one header of which Clang includes.
  for v in 12.4 13.0; do
    mkdir -p ~/cuda-$v/include
    ln -s $LAB/cuda-$v/{bin,nvvm} ~/cuda-$v/
    ln -s $LAB/cuda-$v/targets/x86_64-linux/lib ~/cuda-$v/lib64
    ln -s $LAB/cuda-$v/targets/x86_64-linux/include/* ~/cuda-$v/include/
    [ -e ~/cuda-$v/include/curand_mtgp32_kernel.h ] || touch ~/cuda-$v/include/curand_mtgp32_kernel.h
  done
