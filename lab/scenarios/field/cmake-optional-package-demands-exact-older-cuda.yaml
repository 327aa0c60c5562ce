about: An optional image library was built against an earlier CUDA, and its package file requires exactly that release,
  which stops the configure of a project that would accept the installed one. https://github.com/facebookarchive/caffe2/issues/562
needs:
- debian
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(learner C CXX)
    option(USE_VISION "Image operators" ON)
    include(cmake/Dependencies.cmake)
    add_library(learner core.cc)
    target_link_libraries(learner ${LEARNER_DEPS})
  cmake/Dependencies.cmake: |
    if(USE_VISION)
      find_package(Vision QUIET)
      if(Vision_FOUND)
        list(APPEND LEARNER_DEPS ${Vision_LIBS})
      else()
        message(STATUS "Building without image operators")
      endif()
    endif()
    find_package(CUDA 11.0)
    if(CUDA_FOUND)
      include_directories(SYSTEM ${CUDA_INCLUDE_DIRS})
    endif()
  core.cc: |
    int core() { return 0; }
setup: |
  mkdir -p ~/cuda/bin
  ln -s $LAB/cuda-12.4/targets/x86_64-linux/include ~/cuda/include && ln -s $LAB/cuda-12.4/targets/x86_64-linux/lib ~/cuda/lib64
  printf '#!/bin/sh\nexec %s "$@"\n' $LAB/cuda-12.4/bin/nvcc > ~/cuda/bin/nvcc && chmod +x ~/cuda/bin/nvcc
  mkdir -p ~/local/share/Vision && cat > ~/local/share/Vision/VisionConfig.cmake <<'END'
  set(Vision_CUDA_VERSION @V@)
  set(Vision_LIBS "")
  macro(vision_find_host)
    find_package(${ARGN})
  endmacro()
  if(NOT CUDA_FOUND)
    vision_find_host(CUDA ${Vision_CUDA_VERSION} EXACT REQUIRED)
  endif()
  END
cases:
  built-for-12.0:
    setup: |
      sed -i s/@V@/12.0/ ~/local/share/Vision/VisionConfig.cmake
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/local -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda
    then: cmake --build build
    expect: block
    symptom: 'Could NOT find CUDA: Found unsuitable version'
    names: CUDA|Vision
  stale-package-removed:
    setup: |
      rm -r ~/local/share/Vision
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/local -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda
    then: cmake --build build
    expect: pass
  built-for-12.4:
    setup: |
      sed -i s/@V@/12.4/ ~/local/share/Vision/VisionConfig.cmake
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/local -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda
    then: cmake --build build
    expect: pass
