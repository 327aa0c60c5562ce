cmake_minimum_required(VERSION 3.10)
project(tensorkit CXX)

include(cmake/Options.cmake)
if(EXISTS ${CMAKE_BINARY_DIR}/config.cmake)
  include(${CMAKE_BINARY_DIR}/config.cmake)
elseif(EXISTS ${CMAKE_SOURCE_DIR}/config.cmake)
  include(${CMAKE_SOURCE_DIR}/config.cmake)
endif()
kit_option(USE_BLAS "The BLAS to use: openblas or none" none)

set(RUNTIME_SOURCES src/runtime.cc)
set(RUNTIME_LIBRARIES "")
include(cmake/BLAS.cmake)

add_library(kit_runtime SHARED ${RUNTIME_SOURCES})
target_link_libraries(kit_runtime PRIVATE ${RUNTIME_LIBRARIES})

add_executable(multiply src/multiply.cc)
target_link_libraries(multiply PRIVATE kit_runtime)
