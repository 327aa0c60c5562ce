cmake_minimum_required(VERSION 3.12)
project(tensorkit C CXX)

include(cmake/Options.cmake)
if(EXISTS ${CMAKE_BINARY_DIR}/config.cmake)
  include(${CMAKE_BINARY_DIR}/config.cmake)
elseif(EXISTS ${CMAKE_SOURCE_DIR}/config.cmake)
  include(${CMAKE_SOURCE_DIR}/config.cmake)
endif()
kit_option(USE_TF_OP "Build the TensorFlow op" OFF)
kit_option(USE_LLVM "OFF, or the llvm-config to use" OFF)

include_directories(include)
set(KIT_LIBRARIES "")
include(cmake/LLVM.cmake)

add_library(kit SHARED src/module.cc)
target_link_libraries(kit PRIVATE ${KIT_LIBRARIES})

include(cmake/TensorFlowOp.cmake)
