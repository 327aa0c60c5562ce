about: >
  The project links CUDA::nvToolsExt, which FindCUDAToolkit defines only if the library exists; CUDA 12.9 has none.
  After https://github.com/vllm-project/vllm/issues/20892
needs: [cuda-12.9]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.21)
    project(serving LANGUAGES CXX)
    find_package(CUDAToolkit REQUIRED)
    include(cmake/tracing.cmake)
    function(define_extension name)
      cmake_parse_arguments(PARSE_ARGV 1 EXT "" "" "SOURCES;LIBRARIES")
      add_library(${name} MODULE ${EXT_SOURCES})
      target_link_libraries(${name} PRIVATE CUDA::cudart ${EXT_LIBRARIES})
    endfunction()
    define_extension(allocator SOURCES allocator.cpp LIBRARIES serving::tracing)
  cmake/tracing.cmake: |
    add_library(serving::tracing INTERFACE IMPORTED)
    set_property(TARGET serving::tracing PROPERTY INTERFACE_LINK_LIBRARIES CUDA::nvToolsExt)
  allocator.cpp: |
    int allocate() { return 0; }
cases:
  library-removed:
    env: &cuda {PATH: "$LAB/cuda-12.9/bin:$PATH"}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: CUDA::nvToolsExt
    names: nvToolsExt
  only-if-it-exists:
    files:
      cmake/tracing.cmake: |
        add_library(serving::tracing INTERFACE IMPORTED)
        if(TARGET CUDA::nvToolsExt)
          set_property(TARGET serving::tracing PROPERTY INTERFACE_LINK_LIBRARIES CUDA::nvToolsExt)
        endif()
    env: *cuda
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
