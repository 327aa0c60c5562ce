about: The project picks a prebuilt onnxruntime by operating system and GPU option, not by processor, and gets one for another architecture (x86 on Arm in the report; the reverse here). https://github.com/colmap/colmap/issues/4105
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(sfm CXX)
    option(ONNX_ENABLED "Learned features" ON)
    option(ONNX_GPU "Use the GPU bundle" ON)
    if(ONNX_ENABLED)
      include(cmake/Onnx.cmake)
    endif()
    add_subdirectory(src)
  cmake/Onnx.cmake: |
    include(FetchContent)
    if(APPLE)
      set(bundle osx-arm64)
    elseif(ONNX_GPU)
      set(bundle linux-aarch64-gpu)
    elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
      set(bundle linux-aarch64)
    else()
      set(bundle linux-x64)
    endif()
    FetchContent_Declare(onnxruntime SOURCE_DIR ${PROJECT_SOURCE_DIR}/prebuilt/onnxruntime-${bundle})
    FetchContent_MakeAvailable(onnxruntime)
    add_library(onnxruntime::onnxruntime SHARED IMPORTED GLOBAL)
    set_target_properties(onnxruntime::onnxruntime PROPERTIES
      IMPORTED_LOCATION ${onnxruntime_SOURCE_DIR}/lib/libonnxruntime.so.1.24.1)
  src/CMakeLists.txt: |
    add_library(sfm_feature STATIC feature.cc)
    if(TARGET onnxruntime::onnxruntime)
      target_link_libraries(sfm_feature PRIVATE onnxruntime::onnxruntime)
    endif()
    add_executable(sfm main.cc)
    target_link_libraries(sfm sfm_feature)
  src/feature.cc: |
    extern "C" void* OrtGetApiBase();
    int extract() { return OrtGetApiBase() != nullptr; }
  src/main.cc: |
    int extract();
    int main() { return extract(); }
setup: |
  echo 'void* OrtGetApiBase(void) { return 0; }' > $HOME/ort.c
  for b in x64:x86_64 x64-gpu:x86_64 aarch64-gpu:aarch64; do
    d=prebuilt/onnxruntime-linux-${b%:*}/lib; mkdir -p $d
    clang-14 --target=${b#*:}-linux-gnu -fuse-ld=lld -nostdlib -shared -fPIC $HOME/ort.c -Wl,-soname,libonnxruntime.so.1.24.1 -o $d/libonnxruntime.so.1.24.1
  done
cases:
  gpu-bundle:
    command: cmake -S . -B build
    then: cmake --build build -j1 && build/src/sfm
    expect: block
    symptom: file in wrong format
    names: aarch64|arm64|architecture
  fixed:
    files:
      cmake/Onnx.cmake: |
        include(FetchContent)
        if(APPLE)
          set(bundle osx-arm64)
        elseif(ONNX_GPU AND CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
          set(bundle linux-x64-gpu)
        elseif(ONNX_GPU)
          set(bundle linux-aarch64-gpu)
        elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
          set(bundle linux-aarch64)
        else()
          set(bundle linux-x64)
        endif()
        FetchContent_Declare(onnxruntime SOURCE_DIR ${PROJECT_SOURCE_DIR}/prebuilt/onnxruntime-${bundle})
        FetchContent_MakeAvailable(onnxruntime)
        add_library(onnxruntime::onnxruntime SHARED IMPORTED GLOBAL)
        set_target_properties(onnxruntime::onnxruntime PROPERTIES
          IMPORTED_LOCATION ${onnxruntime_SOURCE_DIR}/lib/libonnxruntime.so.1.24.1)
    command: cmake -S . -B build
    then: cmake --build build -j1 && build/src/sfm
    expect: pass
  cpu-bundle:
    command: cmake -S . -B build -DONNX_GPU=OFF
    then: cmake --build build -j1 && build/src/sfm
    expect: pass
