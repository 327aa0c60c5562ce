about: A packet forwarder gives a dependency's C flags, among them -march=native, to a target that also has CUDA sources.
  The old CMake in use does not ask nvcc to forward unknown options, so nvcc rejects the flag. https://github.com/NVIDIA/l2fwd-nv/issues/2
needs:
- cuda-12.0
- cmake-3.16
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(gpufwd LANGUAGES C CUDA)
    find_package(PkgConfig REQUIRED)
    set(ENV{PKG_CONFIG_PATH} ${PROJECT_SOURCE_DIR}/external/pktio/lib/pkgconfig)
    pkg_check_modules(PKTIO REQUIRED pktio)
    add_executable(gpufwd src/main.c src/swap.cu)
    target_compile_options(gpufwd PRIVATE ${PKTIO_CFLAGS})
  external/pktio/lib/pkgconfig/pktio.pc: |
    Name: pktio
    Description: poll-mode packet input and output
    Version: 20.11
    Cflags: -march=native -DPKTIO_BURST=32
  src/main.c: |
    int main(void) { return PKTIO_BURST - 32; }
  src/swap.cu: |
    __global__ void swap_ends(char* p) { char c = p[0]; p[0] = p[6]; p[6] = c; }
cases:
  cmake-3.16:
    env:
      CUDACXX: $LAB/cuda-12.0/bin/nvcc
      PATH: $LAB/cmake-3.16/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: nvcc fatal.*(march|arch=native)
    names: (?i)march|Xcompiler|forward-unknown
  flags-for-c-only:
    env:
      CUDACXX: $LAB/cuda-12.0/bin/nvcc
      PATH: $LAB/cmake-3.16/bin:$PATH
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(gpufwd LANGUAGES C CUDA)
        find_package(PkgConfig REQUIRED)
        set(ENV{PKG_CONFIG_PATH} ${PROJECT_SOURCE_DIR}/external/pktio/lib/pkgconfig)
        pkg_check_modules(PKTIO REQUIRED pktio)
        add_executable(gpufwd src/main.c src/swap.cu)
        target_compile_options(gpufwd PRIVATE "$<$<COMPILE_LANGUAGE:C>:${PKTIO_CFLAGS}>")
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  newer-cmake-forwards-it:
    env:
      CUDACXX: $LAB/cuda-12.0/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
