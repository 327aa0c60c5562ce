about: The kernels are compiled to bitcode by the system's clang++ and joined by llvm-link of the older LLVM that the project
  asks for. https://github.com/pytorch/glow/issues/4910
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(ember C CXX)
    find_package(LLVM 14 CONFIG REQUIRED)
    add_subdirectory(lib/cpu)
  lib/cpu/CMakeLists.txt: |
    find_program(CLANG_BIN clang++)
    find_program(LLVM_LINK_BIN llvm-link HINTS ${LLVM_TOOLS_BINARY_DIR})
    set(kernel_flags -std=c++14 -ffast-math -g0 -O0 -emit-llvm)
    set(obj_dir ${PROJECT_BINARY_DIR}/kernels/obj)
    file(MAKE_DIRECTORY ${obj_dir})
    foreach(part conv matmul)
      set(src ${CMAKE_CURRENT_LIST_DIR}/${part}.cpp)
      set(obj ${obj_dir}/${part}${CMAKE_C_OUTPUT_EXTENSION})
      add_custom_command(OUTPUT ${obj} COMMAND ${CLANG_BIN} -c ${src} ${kernel_flags} -o ${obj} DEPENDS ${src})
      list(APPEND objects ${obj})
    endforeach()
    add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/kernels/cpu.bc
      COMMAND ${LLVM_LINK_BIN} -o ${PROJECT_BINARY_DIR}/kernels/cpu.bc ${objects} DEPENDS ${objects})
    add_custom_target(CpuKernels DEPENDS ${PROJECT_BINARY_DIR}/kernels/cpu.bc)
    add_library(CpuBackend backend.cpp)
    add_dependencies(CpuBackend CpuKernels)
  lib/cpu/conv.cpp: |
    extern "C" void conv(float* o, const float* i) { o[0] = i[0] + i[1]; }
  lib/cpu/matmul.cpp: |
    extern "C" void matmul(float* o, const float* i) { o[0] = i[0] * i[1]; }
  lib/cpu/backend.cpp: |
    int backend() { return 1; }
setup: mkdir ~/bin && ln -s /usr/bin/clang++-16 ~/bin/clang++
cases:
  mixed:
    env:
      PATH: $HOME/bin:$PATH
    command: cmake -S . -B build -GNinja -DCMAKE_CXX_COMPILER=clang++
    then: cmake --build build
    expect: block
    symptom: 'Producer: ''LLVM16.*Reader: ''LLVM 14'
    names: clang|llvm-link|bitcode
  fixed:
    setup: ln -sf /usr/bin/clang++-14 ~/bin/clang++
    env:
      PATH: $HOME/bin:$PATH
    command: cmake -S . -B build -GNinja -DCMAKE_CXX_COMPILER=clang++
    then: cmake --build build
    expect: pass
  newer-clang-only-for-host-code:
    env:
      PATH: $HOME/bin:$PATH
    command: cmake -S . -B build -GNinja -DCMAKE_CXX_COMPILER=clang++ -DCLANG_BIN=/usr/bin/clang++-14
    then: cmake --build build
    expect: pass
