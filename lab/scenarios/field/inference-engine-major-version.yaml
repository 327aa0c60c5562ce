about: A robotics wrapper asks for InferenceEngine 1.x, while the installed OpenVINO is 2.x and its version file accepts only
  its own major version. https://github.com/intel/ros_openvino_toolkit/issues/179
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(vino_core_lib CXX)
    set(CMAKE_CXX_FLAGS "-std=c++14 ${CMAKE_CXX_FLAGS}")
    message(STATUS "InferenceEngine_DIR from the environment: $ENV{InferenceEngine_DIR}")
    find_package(InferenceEngine 1.1)
    if(NOT InferenceEngine_FOUND)
      message(FATAL_ERROR "The OpenVINO runtime is required")
    endif()
    include_directories(${InferenceEngine_INCLUDE_DIRS})
    add_library(${PROJECT_NAME} SHARED src/engine.cpp)
    target_link_libraries(${PROJECT_NAME} ${InferenceEngine_LIBRARIES} ${CMAKE_DL_LIBS})
  src/engine.cpp: |
    #include <ie_core.hpp>
    bool engine_ready() { return ie_device_count() > 0; }
cases:
  asks-for-1-has-2:
    env:
      InferenceEngine_DIR: $HOME/openvino/share
    setup: |
      mkdir -p ~/openvino/{share,include,lib} && cd ~/openvino
      echo 'int ie_device_count();' > include/ie_core.hpp
      echo 'int ie_device_count() { return 1; }' | g++ -x c++ -shared -fPIC - -o lib/libinference_engine.so
      cat > share/InferenceEngineConfig.cmake <<'E'
      get_filename_component(_ie "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)
      set(InferenceEngine_INCLUDE_DIRS "${_ie}/include")
      set(InferenceEngine_LIBRARIES "${_ie}/lib/libinference_engine.so")
      E
      cat > share/InferenceEngineConfig-version.cmake <<'E'
      set(PACKAGE_VERSION 2.1.0)
      set(PACKAGE_VERSION_COMPATIBLE FALSE)
      if(PACKAGE_FIND_VERSION_MAJOR EQUAL 2 AND NOT PACKAGE_FIND_VERSION VERSION_GREATER PACKAGE_VERSION)
        set(PACKAGE_VERSION_COMPATIBLE TRUE)
      endif()
      E
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: compatible\s+with\s+requested\s+version\s+"1\.1"
    names: InferenceEngine|OpenVINO
  request-raised:
    env:
      InferenceEngine_DIR: $HOME/openvino/share
    setup: |
      mkdir -p ~/openvino/{share,include,lib} && cd ~/openvino
      echo 'int ie_device_count();' > include/ie_core.hpp
      echo 'int ie_device_count() { return 1; }' | g++ -x c++ -shared -fPIC - -o lib/libinference_engine.so
      cat > share/InferenceEngineConfig.cmake <<'E'
      get_filename_component(_ie "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)
      set(InferenceEngine_INCLUDE_DIRS "${_ie}/include")
      set(InferenceEngine_LIBRARIES "${_ie}/lib/libinference_engine.so")
      E
      cat > share/InferenceEngineConfig-version.cmake <<'E'
      set(PACKAGE_VERSION 2.1.0)
      set(PACKAGE_VERSION_COMPATIBLE FALSE)
      if(PACKAGE_FIND_VERSION_MAJOR EQUAL 2 AND NOT PACKAGE_FIND_VERSION VERSION_GREATER PACKAGE_VERSION)
        set(PACKAGE_VERSION_COMPATIBLE TRUE)
      endif()
      E
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.5)
        project(vino_core_lib CXX)
        set(CMAKE_CXX_FLAGS "-std=c++14 ${CMAKE_CXX_FLAGS}")
        message(STATUS "InferenceEngine_DIR from the environment: $ENV{InferenceEngine_DIR}")
        find_package(InferenceEngine 2.0)
        if(NOT InferenceEngine_FOUND)
          message(FATAL_ERROR "The OpenVINO runtime is required")
        endif()
        include_directories(${InferenceEngine_INCLUDE_DIRS})
        add_library(${PROJECT_NAME} SHARED src/engine.cpp)
        target_link_libraries(${PROJECT_NAME} ${InferenceEngine_LIBRARIES} ${CMAKE_DL_LIBS})
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  older-sdk-installed:
    env:
      InferenceEngine_DIR: $HOME/openvino/share
    setup: |
      mkdir -p ~/openvino/{share,include,lib} && cd ~/openvino
      echo 'int ie_device_count();' > include/ie_core.hpp
      echo 'int ie_device_count() { return 1; }' | g++ -x c++ -shared -fPIC - -o lib/libinference_engine.so
      cat > share/InferenceEngineConfig.cmake <<'E'
      get_filename_component(_ie "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)
      set(InferenceEngine_INCLUDE_DIRS "${_ie}/include")
      set(InferenceEngine_LIBRARIES "${_ie}/lib/libinference_engine.so")
      E
      cat > share/InferenceEngineConfig-version.cmake <<'E'
      set(PACKAGE_VERSION 1.1.0)
      set(PACKAGE_VERSION_COMPATIBLE FALSE)
      if(PACKAGE_FIND_VERSION_MAJOR EQUAL 1 AND NOT PACKAGE_FIND_VERSION VERSION_GREATER PACKAGE_VERSION)
        set(PACKAGE_VERSION_COMPATIBLE TRUE)
      endif()
      E
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
