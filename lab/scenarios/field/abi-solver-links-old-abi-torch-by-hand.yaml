about: A flow solver links the prebuilt tensor library by hand and compiles with the new string ABI, while that
  library was built with the old one. https://github.com/pytorch/pytorch/issues/21818
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(flowml CXX)
    include(cmake/SolverRules.cmake)
    set(TORCH_ROOT "" CACHE PATH "Unpacked libtorch")
    add_solver(mlflow SOURCES solver/main.cpp INCLUDES ${TORCH_ROOT}/include FOLDERS ${TORCH_ROOT}/lib LIBS torch)
  cmake/SolverRules.cmake: |
    set(SOLVER_DEFINES SOLVER_DOUBLE _GLIBCXX_USE_CXX11_ABI=1)
    function(add_solver name)
      cmake_parse_arguments(PARSE_ARGV 1 S "" "" "SOURCES;INCLUDES;FOLDERS;LIBS")
      add_executable(${name} ${S_SOURCES})
      target_compile_definitions(${name} PRIVATE ${SOLVER_DEFINES})
      target_include_directories(${name} SYSTEM PRIVATE ${S_INCLUDES})
      target_link_directories(${name} PRIVATE ${S_FOLDERS})
      target_link_libraries(${name} PRIVATE ${S_LIBS})
    endfunction()
  solver/main.cpp: |
    #include <tensor.h>
    int main() { return tensor::load("closure.pt"); }
  upstream/abis: |
    0
  upstream/tensor.h: |
    #include <string>
    namespace tensor { int load(const std::string &path); }
  upstream/tensor.cpp: |
    #include "tensor.h"
    int tensor::load(const std::string &path) { return path.empty(); }
setup: |
  set -e
  cd upstream; p=$HOME/libtorch; mkdir -p $p/lib $p/include; cp tensor.h $p/include
  for abi in $(cat abis); do g++ -c -fPIC -D_GLIBCXX_USE_CXX11_ABI=$abi tensor.cpp -o t$abi.o; done
  g++ -shared t?.o -Wl,-soname,libtorch.so -o $p/lib/libtorch.so
  cd ..; rm -r upstream
cases:
  old-abi-library:
    command: cmake -S . -B build -DTORCH_ROOT=$HOME/libtorch
    then: cmake --build build && build/mlflow
    expect: block
    symptom: undefined reference to .tensor::load.*__cxx11
    names: (?i)CXX11_ABI|string ABI|cxx11
  library-rebuilt:
    files:
      upstream/abis: |
        1
    command: cmake -S . -B build -DTORCH_ROOT=$HOME/libtorch
    then: cmake --build build && build/mlflow
    expect: pass
  only-plain-strings-cross-the-boundary:
    may_warn: true
    files:
      upstream/tensor.h: |
        #include <string>
        namespace tensor { int load(const std::string &path); int load(const char *path); }
      upstream/tensor.cpp: |
        #include "tensor.h"
        int tensor::load(const std::string &path) { return path.empty(); }
        int tensor::load(const char *path) { return load(std::string(path)); }
    command: cmake -S . -B build -DTORCH_ROOT=$HOME/libtorch
    then: cmake --build build && build/mlflow
    expect: pass
