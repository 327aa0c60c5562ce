about: 'An extension sets C++14 on its target, and the headers of a stand-in for a recent PyTorch stop with #error below C++17.
  https://github.com/Karbo123/segmentator/issues/13'
files:
  pkg/version.py: |
    __version__ = '2.4.1+cpu'
  pkg/include/torch/extension.h: |
    #pragma once
    #include <torch/all.h>
  pkg/include/torch/csrc/api/include/torch/all.h: |
    #pragma once
    #if __cplusplus < 201703L
    #error This PyTorch needs C++17.
    #endif
    namespace at { int threads(); }
  pkg/share/cmake/Torch/TorchConfig.cmake: |
    get_filename_component(TORCH_INSTALL_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
    set(TORCH_INCLUDE_DIRS ${TORCH_INSTALL_PREFIX}/include ${TORCH_INSTALL_PREFIX}/include/torch/csrc/api/include)
    add_library(torch SHARED IMPORTED)
    set_target_properties(torch PROPERTIES IMPORTED_LOCATION ${TORCH_INSTALL_PREFIX}/lib/libtorch.so
      INTERFACE_INCLUDE_DIRECTORIES "${TORCH_INCLUDE_DIRS}" CXX_STANDARD 17 )
    set(TORCH_LIBRARIES torch)
  csrc/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(segment CXX)
    include(${PROJECT_SOURCE_DIR}/../cmake/Probe.cmake)
    find_package(Torch REQUIRED)
    add_library(segment MODULE segment.cpp)
    target_link_libraries(segment PRIVATE ${TORCH_LIBRARIES})
    set_property(TARGET segment PROPERTY CXX_STANDARD 14)
  csrc/segment.cpp: |
    #include <torch/extension.h>
    int segment() { return at::threads(); }
  cmake/Probe.cmake: |
    file(WRITE ${CMAKE_BINARY_DIR}/probe/expect.cpp "int main(int c, char**) { return __builtin_expect(c, 1); }\n")
    try_compile(HAVE_EXPECT ${CMAKE_BINARY_DIR}/probe/out ${CMAKE_BINARY_DIR}/probe/expect.cpp)
    if(HAVE_EXPECT)
      add_definitions(-DHAVE_EXPECT)
    endif()
    execute_process(COMMAND uname -m OUTPUT_VARIABLE BUILD_MACHINE OUTPUT_STRIP_TRAILING_WHITESPACE)
    message(STATUS "Building on ${BUILD_MACHINE}")
    find_package(Doxygen QUIET)
setup: |
  mkdir -p ~/site-packages; mv pkg ~/site-packages/torch; cd ~/site-packages/torch; mkdir lib
  echo 'namespace at { int threads() { return 1; } }' | g++ -xc++ -shared -fPIC - -o lib/libtorch.so
cases:
  fixed-at-14:
    command: cmake -S csrc -B build -DCMAKE_PREFIX_PATH=$HOME/site-packages/torch/share/cmake
    then: cmake --build build
    expect: block
    symptom: needs C\+\+17
    names: 17|standard
  raised-to-17:
    files:
      csrc/CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(segment CXX)
        include(${PROJECT_SOURCE_DIR}/../cmake/Probe.cmake)
        find_package(Torch REQUIRED)
        add_library(segment MODULE segment.cpp)
        target_link_libraries(segment PRIVATE ${TORCH_LIBRARIES})
        set_property(TARGET segment PROPERTY CXX_STANDARD 17)
    command: cmake -S csrc -B build -DCMAKE_PREFIX_PATH=$HOME/site-packages/torch/share/cmake
    then: cmake --build build
    expect: pass
  package-raises-it:
    files:
      pkg/share/cmake/Torch/TorchConfig.cmake: |
        get_filename_component(TORCH_INSTALL_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
        set(TORCH_INCLUDE_DIRS ${TORCH_INSTALL_PREFIX}/include ${TORCH_INSTALL_PREFIX}/include/torch/csrc/api/include)
        add_library(torch SHARED IMPORTED)
        set_target_properties(torch PROPERTIES IMPORTED_LOCATION ${TORCH_INSTALL_PREFIX}/lib/libtorch.so
          INTERFACE_INCLUDE_DIRECTORIES "${TORCH_INCLUDE_DIRS}" CXX_STANDARD 17 INTERFACE_COMPILE_FEATURES cxx_std_17)
        set(TORCH_LIBRARIES torch)
    command: cmake -S csrc -B build -DCMAKE_PREFIX_PATH=$HOME/site-packages/torch/share/cmake
    then: cmake --build build
    expect: pass
  variable-set-after-the-target:
    files:
      csrc/CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(segment CXX)
        include(${PROJECT_SOURCE_DIR}/../cmake/Probe.cmake)
        find_package(Torch REQUIRED)
        add_library(segment MODULE segment.cpp)
        target_link_libraries(segment PRIVATE ${TORCH_LIBRARIES})
        set(CMAKE_CXX_STANDARD 14)
    command: cmake -S csrc -B build -DCMAKE_PREFIX_PATH=$HOME/site-packages/torch/share/cmake
    then: cmake --build build
    expect: pass
