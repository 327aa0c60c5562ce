about: A motion planner adds the pre-C++11-ABI libtorch. Its target passes the old string ABI to the whole library, whose
  calls into the distribution's serialization library (Boost in the report) no longer resolve. Both libraries are stand-ins.
  https://github.com/pytorch/pytorch/issues/136517
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.12)
    project(planner CXX)
    find_package(Archive CONFIG REQUIRED)
    find_package(Torch REQUIRED)
    add_subdirectory(src)
    add_subdirectory(tests)
  src/CMakeLists.txt: |
    add_library(planner SHARED storage.cpp sampler.cpp)
    target_link_libraries(planner PUBLIC Archive::serialization ${TORCH_LIBRARIES})
  src/storage.cpp: |
    #include <archive.h>
    int store() { return archive::Writer().save("roadmap"); }
  src/sampler.cpp: |
    #include <c10.h>
    int sample() { return c10::device_index("cpu"); }
  tests/CMakeLists.txt: |
    add_executable(test_storage storage.cpp)
    target_link_libraries(test_storage planner)
  tests/storage.cpp: |
    int store();
    int sample();
    int main() { return store() + sample(); }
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
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
      set(TORCH_CXX_FLAGS "-D_GLIBCXX_USE_CXX11_ABI=@ABI@")
      set_property(TARGET torch PROPERTY INTERFACE_COMPILE_OPTIONS "${TORCH_CXX_FLAGS}")
    endif()
    set(TORCH_LIBRARIES torch)
  vendor/archive.h: |
    #include <string>
    namespace archive { struct Writer { int save(const std::string& s); }; }
  vendor/archive.cpp: |
    #include "archive.h"
    int archive::Writer::save(const std::string& s) { return s.empty(); }
  vendor/ArchiveConfig.cmake: |
    get_filename_component(_root "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
    add_library(Archive::serialization SHARED IMPORTED)
    set_target_properties(Archive::serialization PROPERTIES IMPORTED_LOCATION "${_root}/lib/libarchive_serialization.so"
      INTERFACE_INCLUDE_DIRECTORIES "${_root}/include")
setup: |
  for abi in 0 1; do
    t=~/libtorch-abi$abi
    mkdir -p $t/{lib,include,share/cmake/Torch}
    cp vendor/c10.h $t/include
    g++ -shared -fPIC -D_GLIBCXX_USE_CXX11_ABI=$abi vendor/c10.cpp -o $t/lib/libtorch.so
    sed s/@ABI@/$abi/ vendor/TorchConfig.cmake.in > $t/share/cmake/Torch/TorchConfig.cmake
  done
  for pair in distro:1 rebuilt:0; do
    a=~/${pair%:*}
    mkdir -p $a/{include,lib/cmake/Archive}
    cp vendor/archive.h $a/include
    cp vendor/ArchiveConfig.cmake $a/lib/cmake/Archive
    g++ -shared -fPIC -D_GLIBCXX_USE_CXX11_ABI=${pair#*:} vendor/archive.cpp -o $a/lib/libarchive_serialization.so
  done
  rm -r vendor
cases:
  old-abi-torch:
    command: cmake -S . -B build "-DCMAKE_PREFIX_PATH=$HOME/libtorch-abi0;$HOME/distro"
    then: cmake --build build
    expect: block
    symptom: undefined reference to .archive::Writer::save
    names: CXX11_ABI|cxx11|\bABI\b
  new-abi-torch:
    command: cmake -S . -B build "-DCMAKE_PREFIX_PATH=$HOME/libtorch-abi1;$HOME/distro"
    then: cmake --build build && build/tests/test_storage
    expect: pass
  everything-on-old-abi:
    command: cmake -S . -B build "-DCMAKE_PREFIX_PATH=$HOME/libtorch-abi0;$HOME/rebuilt"
    then: cmake --build build && build/tests/test_storage
    expect: pass
