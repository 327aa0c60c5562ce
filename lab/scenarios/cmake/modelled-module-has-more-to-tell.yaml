about: A project relies on a value that FindPython, FindCUDA or FindCUDAToolkit really gives.
needs:
- debian
- tf-2.8
- torch-2.11
cases:
  venv-purelib:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        find_package(Python3 REQUIRED)
        execute_process(COMMAND ${Python3_EXECUTABLE} -c "import sysconfig; print(sysconfig.get_path('purelib'))" OUTPUT_VARIABLE S OUTPUT_STRIP_TRAILING_WHITESPACE)
        add_executable(m m.c)
        target_include_directories(m PRIVATE ${S}/dep/include)
      m.c: |
        #include <dep.h>
        int main(void){return 0;}
    setup: /usr/bin/python3 -m venv --without-pip ../venv; mkdir -p ../venv/lib/python3.11/site-packages/dep/include; echo > ../venv/lib/python3.11/site-packages/dep/include/dep.h
    command: cmake -S . -B build -DPython3_EXECUTABLE=$PROJECT/../venv/bin/python
    then: cmake --build build
    expect: pass
  venv-sitelib:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        find_package(Python3 REQUIRED)
        add_executable(m m.c)
        target_include_directories(m PRIVATE ${Python3_SITELIB}/dep/include)
      m.c: |
        #include <dep.h>
        int main(void){return 0;}
    setup: /usr/bin/python3 -m venv --without-pip ../venv; mkdir -p ../venv/lib/python3.11/site-packages/dep/include; echo > ../venv/lib/python3.11/site-packages/dep/include/dep.h
    command: cmake -S . -B build -DPython3_EXECUTABLE=$PROJECT/../venv/bin/python
    then: cmake --build build
    expect: pass
  tk-loc:
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        find_package(CUDAToolkit REQUIRED)
        get_target_property(L CUDA::cupti IMPORTED_LOCATION)
        if(NOT (L))
        message(FATAL_ERROR no)
        endif()
        add_executable(m m.c)

      m.c: |
        int main(void){return 0;}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    env:
      PATH: $LAB/torch-2.11/cuda/bin:$PATH
  py-loc:
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        find_package(Python3 REQUIRED COMPONENTS Development)
        get_target_property(L Python3::Python IMPORTED_LOCATION)
        if(NOT (L))
        message(FATAL_ERROR no)
        endif()
        add_executable(m m.c)

      m.c: |
        int main(void){return 0;}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  py-loc-interp:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        find_package(Python3 REQUIRED COMPONENTS Interpreter Development)
        get_target_property(L Python3::Python LOCATION)
        add_executable(m m.c)
        target_link_libraries(m ${L})
      m.c: |
        int main(void){return 0;}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  fc-hostcpp:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        find_package(CUDA REQUIRED)
        if(CUDA_HOST_COMPILATION_CPP)
        cuda_add_executable(m km.cu)
        else()
        add_executable(m bad.c)
        endif()
      m.c: |
        int main(void){return 0;}
      bad.c: |
        #include <nothere.h>
      km.cu: |
        __global__ void k(){}
        int main(){k<<<1,1>>>();}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    env:
      PATH: $LAB/torch-2.11/cuda/bin:$PATH
  fc-script:
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        find_package(CUDA REQUIRED)
        if(NOT (EXISTS "${CUDA_run_nvcc}"))
        message(FATAL_ERROR no)
        endif()
        add_executable(m m.c)

      m.c: |
        int main(void){return 0;}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    env:
      PATH: $LAB/torch-2.11/cuda/bin:$PATH
  fc-hdronly:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        find_package(CUDA REQUIRED)
        set_source_files_properties(km.cu PROPERTIES HEADER_FILE_ONLY ON)
        cuda_add_executable(m km.cu m.cpp)
      m.c: |
        int main(void){return 0;}
      m.cpp: |
        int main(){}
      km.cu: |
        __global__ void k(){}
        int main(){k<<<1,1>>>();}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    env:
      PATH: $LAB/torch-2.11/cuda/bin:$PATH
  tk-cache-absent:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        find_package(CUDAToolkit REQUIRED)
        add_executable(m m.c)
        target_link_libraries(m CUDA::nvToolsExt)
      m.c: |
        int main(void){return 0;}
    command: cmake -S . -B build -DCUDA_nvToolsExt_LIBRARY=/usr/lib/x86_64-linux-gnu/libz.so
    then: cmake --build build
    expect: pass
    env:
      PATH: $LAB/torch-2.11/cuda/bin:$PATH
  tk-lt-append:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        find_package(CUDAToolkit REQUIRED)
        target_link_libraries(CUDA::cublasLt INTERFACE CUDA::cudart)
        add_executable(m rt.cpp)
        target_link_libraries(m CUDA::cublas)
      rt.cpp: |
        #include <cuda_runtime.h>
        int main(){return cudaFree(0);}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    env:
      PATH: $LAB/torch-2.11/cuda/bin:$PATH
  tk-deps-append:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        find_package(CUDAToolkit REQUIRED)
        target_link_libraries(CUDA::cudart_static_deps INTERFACE z)
        add_executable(m z.cpp)
        target_link_libraries(m CUDA::cudart_static)
      z.cpp: |
        #include <zlib.h>
        int main(){return !zlibVersion();}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    env:
      PATH: $LAB/torch-2.11/cuda/bin:$PATH
  fc-opts-first:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        find_package(CUDA REQUIRED)
        cuda_add_executable(m l.c OPTIONS -O2 RELEASE -O3 km.cu)
      m.c: |
        int main(void){return 0;}
      l.c: |
        int l(void){return 0;}
      km.cu: |
        __global__ void k(){}
        int main(){k<<<1,1>>>();}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    env:
      PATH: $LAB/torch-2.11/cuda/bin:$PATH
  pyhome-set:
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        set(ENV{PYTHONHOME} ${CMAKE_SOURCE_DIR}/ph)
        execute_process(COMMAND /usr/bin/python3 -c "import sys;print(sys.prefix)" OUTPUT_VARIABLE O OUTPUT_STRIP_TRAILING_WHITESPACE)
        if(NOT (O MATCHES "ph$"))
        message(FATAL_ERROR no)
        endif()
        add_executable(m m.c)

      m.c: |
        int main(void){return 0;}
    setup: ln -s /usr ph
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  tp-cyc3:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.24)
        project(p C CXX)
        add_library(a INTERFACE)
        target_include_directories(a INTERFACE inc)
        target_compile_definitions(a INTERFACE A)
        add_library(b l.c)
        add_executable(m m.c)
        target_link_libraries(b PUBLIC a)
        add_library(x0 INTERFACE)
        target_link_libraries(a INTERFACE x0)
        target_include_directories(x0 INTERFACE $<TARGET_PROPERTY:b,INTERFACE_INCLUDE_DIRECTORIES>)
        add_library(x1 INTERFACE)
        target_link_libraries(a INTERFACE x1)
        target_include_directories(x1 INTERFACE $<TARGET_PROPERTY:b,INTERFACE_INCLUDE_DIRECTORIES>)
        add_library(x2 INTERFACE)
        target_link_libraries(a INTERFACE x2)
        target_include_directories(x2 INTERFACE $<TARGET_PROPERTY:b,INTERFACE_INCLUDE_DIRECTORIES>)
        add_library(x3 INTERFACE)
        target_link_libraries(a INTERFACE x3)
        target_include_directories(x3 INTERFACE $<TARGET_PROPERTY:b,INTERFACE_INCLUDE_DIRECTORIES>)
        add_library(x4 INTERFACE)
        target_link_libraries(a INTERFACE x4)
        target_include_directories(x4 INTERFACE $<TARGET_PROPERTY:b,INTERFACE_INCLUDE_DIRECTORIES>)
        target_link_libraries(m b)
      m.c: |
        #include <a.h>
        int main(void){return 0;}
      l.c: |
        int l(void){return 0;}
      inc/a.h: |
        #ifndef A
        #error A
        #endif
      inc/CMakeLists.txt: |
        set(CMAKE_INCLUDE_CURRENT_DIR_IN_INTERFACE ON)
        add_library(q ../l.c)
        target_compile_definitions(q PUBLIC A)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  release-chosen-in-a-folder-above:
    files:
      .python-version: |
        3.11
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        execute_process(COMMAND python3 -c "import sys; sys.exit(sys.version_info < (3, 11))" RESULT_VARIABLE is_old)
        if(is_old)
          message(FATAL_ERROR "Python is too old")
        endif()
    setup: |
      mkdir build ~/shims
      printf '#!/bin/sh\n[ -e ../.python-version ] && exec /usr/bin/python3 "$@"\nexec %s "$@"\n' $LAB/tf-2.8/bin/python > ~/shims/python3
      chmod +x ~/shims/python3
    env:
      PATH: $HOME/shims:$PATH
    command: cmake ..
    expect: pass
    folder: build
