about: libtorch (a stand-in) has the old string ABI, and its package file passes on the macro only when the compiler is GCC.
  Clang uses the same libstdc++ and gets the new ABI. https://github.com/pytorch/pytorch/pull/72081
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.12)
    project(infer CXX)
    find_package(Torch REQUIRED)
    set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} ${TORCH_CXX_FLAGS}")
    add_executable(infer infer.cpp)
    target_link_libraries(infer "${TORCH_LIBRARIES}")
    set_property(TARGET infer PROPERTY CXX_STANDARD 14)
  infer.cpp: |
    #include <c10.h>
    int main() { return c10::device_index("cpu"); }
  vendor/c10.h: |
    #include <string>
    namespace c10 { int device_index(const std::string& name); }
  vendor/c10.cpp: |
    #include "c10.h"
    int c10::device_index(const std::string& name) { return name != "cpu"; }
  vendor/TorchConfig.cmake.in: |
    get_filename_component(TORCH_INSTALL_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
    find_library(TORCH_LIBRARY torch PATHS "${TORCH_INSTALL_PREFIX}/lib")
    add_library(torch SHARED IMPORTED)
    set_target_properties(torch PROPERTIES IMPORTED_LOCATION "${TORCH_LIBRARY}"
      INTERFACE_INCLUDE_DIRECTORIES "${TORCH_INSTALL_PREFIX}/include")
    if("${CMAKE_CXX_COMPILER_ID}" STREQUAL "GNU")
      set(TORCH_CXX_FLAGS "-D_GLIBCXX_USE_CXX11_ABI=@ABI@")
      set_property(TARGET torch PROPERTY INTERFACE_COMPILE_OPTIONS "${TORCH_CXX_FLAGS}")
    endif()
    set(TORCH_LIBRARIES torch)
setup: |
  for abi in 0 1; do
    t=~/libtorch-abi$abi
    mkdir -p $t/{lib,include,share/cmake/Torch}
    cp vendor/c10.h $t/include
    g++ -shared -fPIC -D_GLIBCXX_USE_CXX11_ABI=$abi vendor/c10.cpp -o $t/lib/libtorch.so
    sed s/@ABI@/$abi/ vendor/TorchConfig.cmake.in > $t/share/cmake/Torch/TorchConfig.cmake
  done
  rm -r vendor
cases:
  clang:
    env:
      CXX: clang++-16
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/libtorch-abi0
    then: cmake --build build
    expect: block
    symptom: undefined reference to .c10::device_index.*__cxx11
    names: CXX11_ABI|cxx11|\bABI\b
  clang-with-corrected-package:
    env:
      CXX: clang++-16
    files:
      vendor/TorchConfig.cmake.in: |
        get_filename_component(TORCH_INSTALL_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
        find_library(TORCH_LIBRARY torch PATHS "${TORCH_INSTALL_PREFIX}/lib")
        add_library(torch SHARED IMPORTED)
        set_target_properties(torch PROPERTIES IMPORTED_LOCATION "${TORCH_LIBRARY}"
          INTERFACE_INCLUDE_DIRECTORIES "${TORCH_INSTALL_PREFIX}/include")
        if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
          set(TORCH_CXX_FLAGS "-D_GLIBCXX_USE_CXX11_ABI=@ABI@")
          set_property(TARGET torch PROPERTY INTERFACE_COMPILE_OPTIONS "${TORCH_CXX_FLAGS}")
        endif()
        set(TORCH_LIBRARIES torch)
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/libtorch-abi0
    then: cmake --build build && build/infer
    expect: pass
  gcc:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/libtorch-abi0
    then: cmake --build build && build/infer
    expect: pass
