about: >
  The package file of a prebuilt tensor library passes the old string ABI to everything that links it, and the
  same program calls a YAML parser built with the new one. After https://github.com/pytorch/pytorch/issues/19353
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(detector CXX)
    find_package(Torch REQUIRED)
    find_package(yaml-lite REQUIRED)
    add_subdirectory(source)
    add_subdirectory(test)
  source/CMakeLists.txt: |
    set(target detector)
    file(GLOB sources ${CMAKE_CURRENT_SOURCE_DIR}/*/*.cpp)
    add_library(${target} STATIC ${sources})
    target_link_libraries(${target} PUBLIC yaml-lite ${TORCH_LIBRARIES})
  source/config/defaults.cpp: |
    #include <torch/torch.h>
    #include <yaml-lite/yaml.h>
    int load_defaults() { return YAML::LoadFile("a.yaml") + torch::ones(); }
  test/CMakeLists.txt: |
    add_executable(unit_tests main.cpp)
    target_link_libraries(unit_tests PRIVATE detector)
  test/main.cpp: |
    int load_defaults();
    int main() { return load_defaults(); }
setup: |
  mkdir -p ~/libtorch/{lib,include/torch,share/cmake/Torch} ~/usr/{lib/cmake/yaml-lite,include/yaml-lite} && cd ~
  echo 'namespace torch { int ones(); }' > libtorch/include/torch/torch.h
  echo 'namespace torch { int ones() { return 0; } }' | g++ -xc++ -shared -fPIC - -o libtorch/lib/libtorch.so
  cat > libtorch/share/cmake/Torch/TorchConfig.cmake <<'END'
  include(FindPackageHandleStandardArgs)
  get_filename_component(TORCH_INSTALL_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../../../" ABSOLUTE)
  set(TORCH_INCLUDE_DIRS ${TORCH_INSTALL_PREFIX}/include)
  find_library(TORCH_LIBRARY torch PATHS "${TORCH_INSTALL_PREFIX}/lib")
  add_library(torch UNKNOWN IMPORTED)
  set(TORCH_LIBRARIES torch)
  if("${CMAKE_CXX_COMPILER_ID}" STREQUAL "GNU")
    set(TORCH_CXX_FLAGS "-D_GLIBCXX_USE_CXX11_ABI=0")
  endif()
  set_target_properties(torch PROPERTIES IMPORTED_LOCATION "${TORCH_LIBRARY}" INTERFACE_INCLUDE_DIRECTORIES "${TORCH_INCLUDE_DIRS}")
  if(TORCH_CXX_FLAGS)
    set_property(TARGET torch PROPERTY INTERFACE_COMPILE_OPTIONS "${TORCH_CXX_FLAGS}")
  endif()
  find_package_handle_standard_args(Torch DEFAULT_MSG TORCH_LIBRARY TORCH_INCLUDE_DIRS)
  END
  printf '#include <string>\nnamespace YAML { int LoadFile(const std::string& name); }\n' > usr/include/yaml-lite/yaml.h
  printf '#include <yaml-lite/yaml.h>\nint YAML::LoadFile(const std::string& name) { return name.empty(); }\n' > yaml.cpp
  g++ -shared -fPIC -Iusr/include yaml.cpp -o usr/lib/libyaml-lite.so
  cat > usr/lib/cmake/yaml-lite/yaml-lite-config.cmake <<'END'
  get_filename_component(prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  add_library(yaml-lite SHARED IMPORTED)
  set_property(TARGET yaml-lite APPEND PROPERTY IMPORTED_CONFIGURATIONS RELEASE)
  set_target_properties(yaml-lite PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${prefix}/include"
    IMPORTED_LOCATION_RELEASE "${prefix}/lib/libyaml-lite.so")
  END
cases:
  old-abi-download:
    command: &configure cmake -S . -B build "-DCMAKE_PREFIX_PATH=$HOME/libtorch;$HOME/usr"
    then: cmake --build build
    expect: block
    symptom: undefined reference to .YAML::LoadFile
    names: _GLIBCXX_USE_CXX11_ABI
  new-abi-download:
    setup: sed -i s/ABI=0/ABI=1/ ~/libtorch/share/cmake/Torch/TorchConfig.cmake
    command: *configure
    then: cmake --build build
    expect: pass
  parser-rebuilt-with-the-old-abi:
    setup: cd ~ && g++ -D_GLIBCXX_USE_CXX11_ABI=0 -shared -fPIC -Iusr/include yaml.cpp -o usr/lib/libyaml-lite.so
    command: *configure
    then: cmake --build build
    expect: pass
