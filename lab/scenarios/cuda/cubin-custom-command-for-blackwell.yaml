about: 'CUDA is never enabled: a function runs the found nvcc in custom commands, one cubin for each architecture.'
needs:
- cuda-12.4
- cuda-12.9
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.22)
    project(cubins NONE)
    find_program(NVCC nvcc REQUIRED)
    function(cubin src sm)
      add_custom_command(OUTPUT k_${sm}.cubin COMMAND ${NVCC} -cubin --gpu-architecture sm_${sm} ${CMAKE_CURRENT_SOURCE_DIR}/${src} -o k_${sm}.cubin DEPENDS ${src})
      add_custom_target(cubin_${sm} DEPENDS k_${sm}.cubin)
    endfunction()
    foreach(sm 90a 100a)
      cubin(k.cu ${sm})
    endforeach()
    add_custom_target(kernels ALL)
    add_dependencies(kernels cubin_90a cubin_100a)
  k.cu: |
    __global__ void k(float* x) { x[0] = 1; }
    void run(float* x) { k<<<1, 1>>>(x); }
cases:
  cuda-12-4:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -G Ninja
    then: cmake --build build
    expect: block
    symptom: sm_100a|compute_100a
    names: (?i)100a
  cuda-12-9:
    env:
      PATH: $LAB/cuda-12.9/bin:$PATH
    command: cmake -S . -B build -G Ninja
    then: cmake --build build
    expect: pass
  rule-exists-but-is-not-needed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.22)
        project(cubins NONE)
        find_program(NVCC nvcc REQUIRED)
        function(cubin src sm)
          add_custom_command(OUTPUT k_${sm}.cubin COMMAND ${NVCC} -cubin --gpu-architecture sm_${sm} ${CMAKE_CURRENT_SOURCE_DIR}/${src} -o k_${sm}.cubin DEPENDS ${src})
          add_custom_target(cubin_${sm} DEPENDS k_${sm}.cubin)
        endfunction()
        foreach(sm 90a 100a)
          cubin(k.cu ${sm})
        endforeach()
        add_custom_target(kernels ALL)
        add_dependencies(kernels cubin_90a)
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -G Ninja
    then: cmake --build build
    expect: pass
