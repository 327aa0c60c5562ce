about: The wheel ships only the versioned framework library, so find_library with the plain name finds nothing, and the NOTFOUND
  value is linked. https://github.com/alibaba/euler/issues/148
needs:
- tf-2.8
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(graph_ops CXX)
    include(cmake/Revision.cmake)
    add_subdirectory(tf_ops)
  tf_ops/CMakeLists.txt: |
    execute_process(COMMAND python -c "import sysconfig; print(sysconfig.get_paths()['purelib'])"
      OUTPUT_VARIABLE SITE_PACKAGES OUTPUT_STRIP_TRAILING_WHITESPACE)
    set(TF_LIB ${SITE_PACKAGES}/tensorflow)
    find_library(TF_FRAMEWORK NAMES tensorflow_framework PATHS ${TF_LIB})
    message(STATUS "Framework library: ${TF_FRAMEWORK}")
    add_library(graph_ops SHARED sample.cc)
    target_include_directories(graph_ops PRIVATE ${TF_LIB}/include)
    target_compile_definitions(graph_ops PRIVATE _GLIBCXX_USE_CXX11_ABI=0)
    target_link_libraries(graph_ops PRIVATE ${TF_FRAMEWORK})
  tf_ops/sample.cc: |
    #include "tensorflow/c/tf_status.h"
    extern "C" int sample() { return TF_OK; }
  cmake/Revision.cmake: |
    find_package(Git QUIET)
    set(SOURCE_REVISION "tarball")
    if(GIT_FOUND)
      execute_process(COMMAND ${GIT_EXECUTABLE} rev-parse --short HEAD WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
        RESULT_VARIABLE _rc OUTPUT_VARIABLE _rev ERROR_QUIET OUTPUT_STRIP_TRAILING_WHITESPACE)
      if(_rc EQUAL 0)
        set(SOURCE_REVISION "${_rev}")
      endif()
    endif()
    file(WRITE ${PROJECT_BINARY_DIR}/revision.h "#define REVISION \"${SOURCE_REVISION}\"\n")
cases:
  plain-name-only:
    env:
      PATH: $LAB/tf-2.8/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: set to NOTFOUND
    names: TF_FRAMEWORK|tensorflow_framework
  versioned-name-too:
    files:
      tf_ops/CMakeLists.txt: |
        execute_process(COMMAND python -c "import sysconfig; print(sysconfig.get_paths()['purelib'])"
          OUTPUT_VARIABLE SITE_PACKAGES OUTPUT_STRIP_TRAILING_WHITESPACE)
        set(TF_LIB ${SITE_PACKAGES}/tensorflow)
        find_library(TF_FRAMEWORK NAMES tensorflow_framework libtensorflow_framework.so.2 PATHS ${TF_LIB})
        message(STATUS "Framework library: ${TF_FRAMEWORK}")
        add_library(graph_ops SHARED sample.cc)
        target_include_directories(graph_ops PRIVATE ${TF_LIB}/include)
        target_compile_definitions(graph_ops PRIVATE _GLIBCXX_USE_CXX11_ABI=0)
        target_link_libraries(graph_ops PRIVATE ${TF_FRAMEWORK})
    env:
      PATH: $LAB/tf-2.8/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  given-on-the-command-line:
    env:
      PATH: $LAB/tf-2.8/bin:$PATH
    command: cmake -S . -B build -DTF_FRAMEWORK=$LAB/tf-2.8/lib/python3.10/site-packages/tensorflow/libtensorflow_framework.so.2
    then: cmake --build build
    expect: pass
  result-unused-for-linking:
    files:
      tf_ops/CMakeLists.txt: |
        execute_process(COMMAND python -c "import sysconfig; print(sysconfig.get_paths()['purelib'])"
          OUTPUT_VARIABLE SITE_PACKAGES OUTPUT_STRIP_TRAILING_WHITESPACE)
        set(TF_LIB ${SITE_PACKAGES}/tensorflow)
        find_library(TF_FRAMEWORK NAMES tensorflow_framework PATHS ${TF_LIB})
        message(STATUS "Framework library: ${TF_FRAMEWORK}")
        add_library(graph_ops SHARED sample.cc)
        target_include_directories(graph_ops PRIVATE ${TF_LIB}/include)
        target_compile_definitions(graph_ops PRIVATE _GLIBCXX_USE_CXX11_ABI=0)
        target_link_libraries(graph_ops PRIVATE -L${TF_LIB} -l:libtensorflow_framework.so.2)
    env:
      PATH: $LAB/tf-2.8/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
