about: A component is an object library of .cpp files compiled as separable CUDA, and an example takes its objects as sources. The example
  is linked by g++ with no device link. https://github.com/spack/spack/issues/29520
needs:
- debian
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(toolkit LANGUAGES CXX)
    option(ENABLE_CUDA "GPU support" OFF)
    option(CUDA_SEPARABLE_COMPILATION "Relocatable device code" ON)
    if(ENABLE_CUDA)
      enable_language(CUDA)
      find_package(CUDAToolkit REQUIRED)
    endif()
    include(cmake/Macros.cmake)
    add_subdirectory(core)
    add_subdirectory(examples)
  cmake/Macros.cmake: |
    macro(tk_add_component)
      cmake_parse_arguments(arg "" "NAME" "SOURCES" ${ARGN})
      add_library(${arg_NAME} OBJECT ${arg_SOURCES})
      if(ENABLE_CUDA)
        set_source_files_properties(${arg_SOURCES} PROPERTIES LANGUAGE CUDA)
        set_target_properties(${arg_NAME} PROPERTIES CUDA_SEPARABLE_COMPILATION ${CUDA_SEPARABLE_COMPILATION})
      endif()
    endmacro()

    macro(tk_add_executable)
      cmake_parse_arguments(arg "" "NAME" "SOURCES;DEPENDS_ON" ${ARGN})
      add_executable(${arg_NAME} ${arg_SOURCES})
      foreach(dep ${arg_DEPENDS_ON})
        target_sources(${arg_NAME} PRIVATE $<TARGET_OBJECTS:${dep}>)
      endforeach()
      if(ENABLE_CUDA)
        target_link_libraries(${arg_NAME} PRIVATE CUDA::cudart_static)
      endif()
    endmacro()
  core/CMakeLists.txt: |
    tk_add_component(NAME core SOURCES About.cpp)
  core/About.cpp: |
    int about() { return 0; }
  examples/CMakeLists.txt: |
    tk_add_executable(NAME hydro_ex SOURCES hydro.cpp DEPENDS_ON core)
  examples/hydro.cpp: |
    int about();
    int main() { return about(); }
cases:
  no-device-link:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DENABLE_CUDA=ON -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build
    expect: block
    symptom: undefined reference to .__cudaRegisterLinkedBinary
    names: SEPARABLE|device.link|RESOLVE_DEVICE|rdc|relocatable
  device-symbols-resolved:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    setup: |
      echo 'set_target_properties(hydro_ex PROPERTIES CUDA_SEPARABLE_COMPILATION ON CUDA_RESOLVE_DEVICE_SYMBOLS ON)' >> examples/CMakeLists.txt
    command: cmake -S . -B build -DENABLE_CUDA=ON -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build
    expect: pass
  whole-program-objects:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DENABLE_CUDA=ON -DCMAKE_CUDA_ARCHITECTURES=80 -DCUDA_SEPARABLE_COMPILATION=OFF
    then: cmake --build build
    expect: pass
