about: CUDAARCHS names an architecture that nvcc has dropped, so check_language(CUDA) finds no compiler.
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo CXX)
    option(USE_CUDA "" OFF)
    if(USE_CUDA)
      include(CheckLanguage)
      check_language(CUDA)
      if(CMAKE_CUDA_COMPILER)
        enable_language(CUDA)
      endif()
    endif()
cases:
  goes-on-without:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
      CUDAARCHS: 35;70
    command: cmake -S . -B build -DUSE_CUDA=ON
    expect: warn
    symptom: CUDA compiler - NOTFOUND
    names: CUDAARCHS
  stops:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        option(USE_CUDA "" OFF)
        if(USE_CUDA)
          include(CheckLanguage)
          check_language(CUDA)
          if(NOT CMAKE_CUDA_COMPILER)
            message(FATAL_ERROR "no CUDA")
          endif()
        endif()
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
      CUDAARCHS: '35'
    command: cmake -S . -B build -DUSE_CUDA=ON
    expect: block
    symptom: no CUDA
    names: CUDAARCHS
  known:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        option(USE_CUDA "" OFF)
        if(USE_CUDA)
          include(CheckLanguage)
          check_language(CUDA)
          if(NOT CMAKE_CUDA_COMPILER)
            message(FATAL_ERROR "no CUDA")
          endif()
        endif()
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
      CUDAARCHS: 70-real;80
    command: cmake -S . -B build -DUSE_CUDA=ON
    expect: pass
  not-asked-for:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        option(USE_CUDA "" OFF)
        if(USE_CUDA)
          include(CheckLanguage)
          check_language(CUDA)
          if(NOT CMAKE_CUDA_COMPILER)
            message(FATAL_ERROR "no CUDA")
          endif()
        endif()
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
      CUDAARCHS: '35'
    command: cmake -S . -B build
    expect: pass
