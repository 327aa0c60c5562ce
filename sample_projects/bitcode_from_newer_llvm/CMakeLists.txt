cmake_minimum_required(VERSION 3.13)
project(ember C)

option(EMBER_WITH_CPU "Build the CPU backend, which compiles with LLVM" ON)
list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)

find_package(LLVM REQUIRED CONFIG)
include_directories(SYSTEM ${LLVM_INCLUDE_DIRS})

add_executable(embed tools/embed.c)

file(GLOB backends RELATIVE ${PROJECT_SOURCE_DIR}/backends ${PROJECT_SOURCE_DIR}/backends/*)
foreach(backend ${backends})
  string(TOUPPER ${backend} name)
  if(EMBER_WITH_${name})
    add_subdirectory(backends/${backend})
  endif()
endforeach()
