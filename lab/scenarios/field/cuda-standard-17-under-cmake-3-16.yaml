about: The project copies its required C++17 standard to CUDA, and CMake 3.16 knows no such CUDA dialect although nvcc does.
  https://github.com/colmap/colmap/issues/2581
needs:
- cmake-3.16
- cuda-12.4
files:
  CMakeLists.txt: "cmake_minimum_required(VERSION 3.13)\nproject(graphs CXX)\nset(CMAKE_CXX_STANDARD 17)\ninclude(cmake/Revision.cmake)\n\
    function(graph_gpu_library name)\n  add_library(${name} STATIC ${ARGN})\n  set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE\
    \ ON)\nendfunction()\nif(GRAPH_GPU)\n  enable_language(CUDA)\n  set(CMAKE_CUDA_STANDARD ${CMAKE_CXX_STANDARD})\n  set(CMAKE_CUDA_STANDARD_REQUIRED\
    \ ON)\n  \n  add_subdirectory(libgpu)\nendif()\n"
  libgpu/CMakeLists.txt: |
    graph_gpu_library(graph_gpu bfs.cu)
  libgpu/bfs.cu: |
    __global__ void bfs(int* level) { ++*level; }
  cmake/Revision.cmake: |
    find_package(Git QUIET)
    set(SOURCE_REVISION "tarball")
    if(GIT_FOUND)
      execute_process(COMMAND ${GIT_EXECUTABLE} rev-parse --short HEAD WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
        RESULT_VARIABLE _rc OUTPUT_VARIABLE _rev ERROR_QUIET OUTPUT_STRIP_TRAILING_WHITESPACE)
      if(_rc EQUAL 0)
        set(SOURCE_REVISION "${_rev}")
      endif()
    endif()
    file(WRITE ${PROJECT_BINARY_DIR}/revision.h "#define REVISION \"${SOURCE_REVISION}\"\n")
cases:
  dialect-unknown:
    env:
      PATH: $LAB/cmake-3.16/bin:$PATH
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DGRAPH_GPU=ON
    then: cmake --build build
    expect: block
    symptom: dialect\s+"CUDA17"
    names: 17|standard
  targets-ask-for-14:
    files:
      CMakeLists.txt: "cmake_minimum_required(VERSION 3.13)\nproject(graphs CXX)\nset(CMAKE_CXX_STANDARD 17)\ninclude(cmake/Revision.cmake)\n\
        function(graph_gpu_library name)\n  add_library(${name} STATIC ${ARGN})\n  set_target_properties(${name} PROPERTIES\
        \ CUDA_STANDARD 14)\nendfunction()\nif(GRAPH_GPU)\n  enable_language(CUDA)\n  set(CMAKE_CUDA_STANDARD ${CMAKE_CXX_STANDARD})\n\
        \  set(CMAKE_CUDA_STANDARD_REQUIRED ON)\n  \n  add_subdirectory(libgpu)\nendif()\n"
    env:
      PATH: $LAB/cmake-3.16/bin:$PATH
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DGRAPH_GPU=ON
    then: cmake --build build
    expect: pass
  lowered-for-old-cmake:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.13)
        project(graphs CXX)
        set(CMAKE_CXX_STANDARD 17)
        include(cmake/Revision.cmake)
        function(graph_gpu_library name)
          add_library(${name} STATIC ${ARGN})
          set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
        endfunction()
        if(GRAPH_GPU)
          enable_language(CUDA)
          set(CMAKE_CUDA_STANDARD ${CMAKE_CXX_STANDARD})
          set(CMAKE_CUDA_STANDARD_REQUIRED ON)
          if(CMAKE_VERSION VERSION_LESS 3.18)
            set(CMAKE_CUDA_STANDARD 14)
          endif()
          add_subdirectory(libgpu)
        endif()
    env:
      PATH: $LAB/cmake-3.16/bin:$PATH
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DGRAPH_GPU=ON
    then: cmake --build build
    expect: pass
  newer-cmake:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DGRAPH_GPU=ON
    then: cmake --build build
    expect: pass
