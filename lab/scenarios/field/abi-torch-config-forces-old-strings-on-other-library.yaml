about: The prebuilt tensor library exports the old string ABI as a compile option. It reaches the program through
  a static library, and calls into a data library built with the new ABI no longer link. https://github.com/uga-gaim/AnalogEnsemble/issues/110
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.14)
    project(analogs CXX)
    option(ENABLE_AI "Learned similarity" OFF)
    find_library(NCDATA_LIBRARY ncdata)
    find_path(NCDATA_INCLUDE_DIR ncdata.h)
    add_subdirectory(core)
    add_subdirectory(apps)
  core/CMakeLists.txt: |
    add_library(core STATIC core.cpp)
    if(ENABLE_AI)
      find_package(Torch REQUIRED)
      target_link_libraries(core PUBLIC ${TORCH_LIBRARIES})
      target_compile_definitions(core PRIVATE WITH_AI)
    endif()
  core/core.cpp: |
    #ifdef WITH_AI
    #include <tensor.h>
    int prepare() { return tensor::load("model.pt"); }
    #else
    int prepare() { return 0; }
    #endif
  apps/CMakeLists.txt: |
    add_executable(forecast forecast.cpp)
    target_include_directories(forecast PRIVATE ${NCDATA_INCLUDE_DIR})
    target_link_libraries(forecast PRIVATE core ${NCDATA_LIBRARY})
  apps/forecast.cpp: |
    #include <ncdata.h>
    int prepare();
    int main() { return prepare() + nc::open("weather.nc"); }
  upstream/ncdata.h: |
    #include <string>
    namespace nc { int open(const std::string &); }
  upstream/ncdata.cpp: |
    #include "ncdata.h"
    int nc::open(const std::string &p) { return p.empty(); }
  upstream/TorchConfig.cmake: |
    get_filename_component(TORCH_INSTALL_PREFIX ${CMAKE_CURRENT_LIST_DIR}/../../.. ABSOLUTE)
    set(TORCH_CXX_FLAGS -D_GLIBCXX_USE_CXX11_ABI=@ABI@)
    add_library(torch SHARED IMPORTED)
    set_target_properties(torch PROPERTIES IMPORTED_LOCATION ${TORCH_INSTALL_PREFIX}/lib/libtorch.so
      INTERFACE_INCLUDE_DIRECTORIES ${TORCH_INSTALL_PREFIX}/include INTERFACE_COMPILE_OPTIONS ${TORCH_CXX_FLAGS})
    set(TORCH_LIBRARIES torch)
  upstream/tensor.h: |
    #include <string>
    namespace tensor { int load(const std::string &path); }
  upstream/tensor.cpp: |
    #include "tensor.h"
    int tensor::load(const std::string &path) { return path.empty(); }
setup: |
  set -e
  cd upstream
  for abi in 0 1; do
    p=$HOME/libtorch$abi; mkdir -p $p/lib $p/include $p/share/cmake/Torch; cp tensor.h $p/include
    g++ -shared -fPIC -D_GLIBCXX_USE_CXX11_ABI=$abi tensor.cpp -Wl,-soname,libtorch.so -o $p/lib/libtorch.so
    sed s/@ABI@/$abi/ TorchConfig.cmake > $p/share/cmake/Torch/TorchConfig.cmake
  done
  p=$HOME/ncdata; mkdir -p $p/lib $p/include; cp ncdata.h $p/include
  g++ -shared -fPIC ncdata.cpp -Wl,-soname,libncdata.so -o $p/lib/libncdata.so
  cd ..; rm -r upstream
cases:
  old-abi-download:
    command: cmake -S . -B build -DENABLE_AI=ON -DCMAKE_PREFIX_PATH=$HOME/ncdata -DTorch_DIR=$HOME/libtorch0/share/cmake/Torch
    then: cmake --build build && build/apps/forecast
    expect: block
    symptom: undefined reference to .nc::open
    names: (?i)CXX11_ABI|string ABI|cxx11
  new-abi-download:
    command: cmake -S . -B build -DENABLE_AI=ON -DCMAKE_PREFIX_PATH=$HOME/ncdata -DTorch_DIR=$HOME/libtorch1/share/cmake/Torch
    then: cmake --build build && build/apps/forecast
    expect: pass
  old-abi-kept-private:
    files:
      core/CMakeLists.txt: |
        add_library(core STATIC core.cpp)
        if(ENABLE_AI)
          find_package(Torch REQUIRED)
          target_link_libraries(core PRIVATE ${TORCH_LIBRARIES})
          target_compile_definitions(core PRIVATE WITH_AI)
        endif()
    command: cmake -S . -B build -DENABLE_AI=ON -DCMAKE_PREFIX_PATH=$HOME/ncdata -DTorch_DIR=$HOME/libtorch0/share/cmake/Torch
    then: cmake --build build && build/apps/forecast
    expect: pass
