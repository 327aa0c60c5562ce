about: A server looks for two TensorRT libraries with find_library and links the results unchecked. They are not on the search
  path. https://github.com/mlcommons/inference_results_v1.0/issues/2
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(server CXX)
    option(SERVER_ENABLE_TENSORRT "TensorRT backend" ON)
    add_subdirectory(src/servers)
  src/servers/CMakeLists.txt: |
    add_library(inferserver SHARED server.cc)
    if(${SERVER_ENABLE_TENSORRT})
      find_library(NVINFER_LIBRARY NAMES nvinfer)
      find_library(NVINFER_PLUGIN_LIBRARY NAMES nvinfer_plugin)
      target_link_libraries(inferserver PRIVATE ${NVINFER_LIBRARY} ${NVINFER_PLUGIN_LIBRARY})
    endif()
  src/servers/server.cc: |
    int serve() { return 0; }
setup: |
  mkdir -p ~/TensorRT/lib
  for n in nvinfer nvinfer_plugin; do echo "int ${n}_version;" | gcc -xc - -shared -fPIC -o ~/TensorRT/lib/lib$n.so; done
cases:
  not-on-the-search-path:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: set to NOTFOUND
    names: (?i)nvinfer
  prefix-given:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/TensorRT
    then: cmake --build build
    expect: pass
  backend-off:
    command: cmake -S . -B build -DSERVER_ENABLE_TENSORRT=OFF
    then: cmake --build build
    expect: pass
