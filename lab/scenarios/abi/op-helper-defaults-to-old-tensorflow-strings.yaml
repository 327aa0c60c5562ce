about: The op helper takes the string ABI from an option whose default dates from old TensorFlow wheels. The installed wheel
  has the new ABI.
needs:
- tf-2.8
- tf-2.20
files:
  cmake/FindTensorFlow.cmake: |+
    find_package(Python REQUIRED COMPONENTS Interpreter)
    execute_process(
      COMMAND ${Python_EXECUTABLE} -c "import importlib.util as u, os; print(os.path.dirname(u.find_spec('tensorflow').origin))"
      OUTPUT_VARIABLE TensorFlow_HOME OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
    find_path(TensorFlow_INCLUDE_DIR tensorflow/core/framework/op.h PATHS ${TensorFlow_HOME}/include NO_DEFAULT_PATH)
    find_library(TensorFlow_LIBRARY NAMES tensorflow_framework libtensorflow_framework.so.2 PATHS ${TensorFlow_HOME} NO_DEFAULT_PATH)
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(TensorFlow DEFAULT_MSG TensorFlow_LIBRARY TensorFlow_INCLUDE_DIR)
    if(TensorFlow_FOUND AND NOT TARGET TensorFlow::framework)
      add_library(TensorFlow::framework SHARED IMPORTED)
      set_target_properties(TensorFlow::framework PROPERTIES
        IMPORTED_LOCATION ${TensorFlow_LIBRARY}
        INTERFACE_INCLUDE_DIRECTORIES ${TensorFlow_INCLUDE_DIR})
    endif()

  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(pointops CXX)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
    set(CMAKE_CXX_STANDARD 17)
    option(POINTOPS_CXX11_ABI "TensorFlow was built with the C++11 ABI" OFF)
    find_package(TensorFlow REQUIRED)
    function(add_tf_op name)
      file(GLOB sources ops/${name}/*.cc)
      add_library(${name}_op SHARED ${sources})
      target_compile_definitions(${name}_op PRIVATE _GLIBCXX_USE_CXX11_ABI=$<BOOL:${POINTOPS_CXX11_ABI}>)
      target_link_libraries(${name}_op PRIVATE TensorFlow::framework)
      target_link_options(${name}_op PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--no-undefined>)
      set_target_properties(${name}_op PROPERTIES PREFIX "_")
    endfunction()
    foreach(op grouping)
      add_tf_op(${op})
    endforeach()
  ops/grouping/grouping.cc: |
    #include "tensorflow/core/platform/host_info.h"
    extern "C" int grouping_seed() { return tensorflow::port::Hostname().size(); }
cases:
  new-wheel:
    command: cmake -S . -B build -DPython_EXECUTABLE=$LAB/tf-2.20/bin/python
    then: cmake --build build
    expect: block
    symptom: undefined reference to .(tsl|tensorflow)::port::Hostname
    names: _GLIBCXX_USE_CXX11_ABI|string ABI|cxx11|(old|new).ABI
  fixed:
    command: cmake -S . -B build -DPython_EXECUTABLE=$LAB/tf-2.20/bin/python -DPOINTOPS_CXX11_ABI=ON
    then: cmake --build build
    expect: pass
  old-wheel:
    command: cmake -S . -B build -DPython_EXECUTABLE=$LAB/tf-2.8/bin/python
    then: cmake --build build
    expect: pass
