about: With no GPU to probe, as in an image build, the project falls back to its list of known architectures, whose oldest the toolkit
  has dropped. https://github.com/NVIDIA/nvidia-docker/issues/597
needs:
- debian
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(posenet C CXX)
    find_package(CUDA REQUIRED)
    include(cmake/Archs.cmake)
    arch_flags(gencodes)
    list(APPEND CUDA_NVCC_FLAGS ${gencodes})
    cuda_compile(gpu_objects layers/scale_layer.cu)
    add_library(posenet STATIC net.cpp ${gpu_objects})
  cmake/Archs.cmake: |
    set(known_archs "35 50 60 70 80")
    set(CUDA_ARCH_NAME "Auto" CACHE STRING "Auto, All or Ampere")

    function(probe_gpus out)
      set(probe ${PROJECT_BINARY_DIR}/probe.cu)
      file(WRITE ${probe}
        "#include <cstdio>\n"
        "int main() { cudaDeviceProp p; if (cudaGetDeviceProperties(&p, 0)) return 1; printf(\"%d%d\", p.major, p.minor); }\n")
      execute_process(COMMAND ${CUDA_NVCC_EXECUTABLE} --run ${probe}
        WORKING_DIRECTORY ${PROJECT_BINARY_DIR} RESULT_VARIABLE status OUTPUT_VARIABLE seen ERROR_QUIET)
      if(status EQUAL 0)
        set(${out} ${seen} PARENT_SCOPE)
      else()
        message(STATUS "No GPU answered: building for every known architecture")
        set(${out} ${known_archs} PARENT_SCOPE)
      endif()
    endfunction()

    function(arch_flags out)
      if(CUDA_ARCH_NAME STREQUAL "Ampere")
        set(archs "80")
      elseif(CUDA_ARCH_NAME STREQUAL "All")
        set(archs ${known_archs})
      else()
        probe_gpus(archs)
      endif()
      string(REGEX MATCHALL "[0-9]+" archs "${archs}")
      set(flags "")
      foreach(a ${archs})
        list(APPEND flags -gencode arch=compute_${a},code=sm_${a})
      endforeach()
      set(${out} ${flags} PARENT_SCOPE)
    endfunction()
  net.cpp: |
    int layer_count() { return 1; }
  layers/scale_layer.cu: |
    __global__ void scale(float* v, float k) { v[threadIdx.x] *= k; }
setup: |
  # The layout of NVIDIA's installer, which FindCUDA expects.
  for v in 12.4; do
    mkdir ~/cuda-$v
    ln -s $LAB/cuda-$v/{bin,nvvm,targets} $LAB/cuda-$v/targets/x86_64-linux/include ~/cuda-$v/
    ln -s $LAB/cuda-$v/targets/x86_64-linux/lib ~/cuda-$v/lib64
  done
cases:
  fallback-list:
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda-12.4
    then: cmake --build build
    expect: block
    symptom: Unsupported gpu architecture 'compute_35'
    names: (compute|sm)_35|\b35\b|known_archs|CUDA_ARCH_NAME
  list-trimmed:
    files:
      cmake/Archs.cmake: |
        set(known_archs "60 80")
        set(CUDA_ARCH_NAME "Auto" CACHE STRING "Auto, All or Ampere")

        function(probe_gpus out)
          set(probe ${PROJECT_BINARY_DIR}/probe.cu)
          file(WRITE ${probe}
            "#include <cstdio>\n"
            "int main() { cudaDeviceProp p; if (cudaGetDeviceProperties(&p, 0)) return 1; printf(\"%d%d\", p.major, p.minor); }\n")
          execute_process(COMMAND ${CUDA_NVCC_EXECUTABLE} --run ${probe}
            WORKING_DIRECTORY ${PROJECT_BINARY_DIR} RESULT_VARIABLE status OUTPUT_VARIABLE seen ERROR_QUIET)
          if(status EQUAL 0)
            set(${out} ${seen} PARENT_SCOPE)
          else()
            message(STATUS "No GPU answered: building for every known architecture")
            set(${out} ${known_archs} PARENT_SCOPE)
          endif()
        endfunction()

        function(arch_flags out)
          if(CUDA_ARCH_NAME STREQUAL "Ampere")
            set(archs "80")
          elseif(CUDA_ARCH_NAME STREQUAL "All")
            set(archs ${known_archs})
          else()
            probe_gpus(archs)
          endif()
          string(REGEX MATCHALL "[0-9]+" archs "${archs}")
          set(flags "")
          foreach(a ${archs})
            list(APPEND flags -gencode arch=compute_${a},code=sm_${a})
          endforeach()
          set(${out} ${flags} PARENT_SCOPE)
        endfunction()
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda-12.4
    then: cmake --build build
    expect: pass
  named-generation:
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda-12.4 -DCUDA_ARCH_NAME=Ampere
    then: cmake --build build
    expect: pass
