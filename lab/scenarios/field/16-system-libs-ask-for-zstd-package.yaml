about: LLVM 16 reports -lzstd among its system libraries and the project turns that into find_package(zstd). The installed
  zstd has no CMake package, and LLVM's own find module is not on the module path. https://github.com/apache/tvm/issues/15436
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(tensorc C CXX)
    include(cmake/utils/FindLLVM.cmake)
    set(USE_LLVM OFF CACHE STRING "OFF, or an llvm-config command line")
    set(CMAKE_CXX_STANDARD 17)
    add_library(tensorc SHARED src/ir.cc)
    if(NOT "${USE_LLVM}" STREQUAL "OFF")
      find_llvm("${USE_LLVM}")
      target_sources(tensorc PRIVATE src/codegen_llvm.cc)
      target_include_directories(tensorc SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
      target_link_libraries(tensorc PRIVATE ${LLVM_LIBS})
    endif()
  cmake/utils/FindLLVM.cmake: |
    macro(find_llvm command)
      set(LLVM_CONFIG "${command}")
      separate_arguments(LLVM_CONFIG)
      foreach(query includedir cmakedir)
        execute_process(COMMAND ${LLVM_CONFIG} --${query} OUTPUT_VARIABLE _llvm_${query} OUTPUT_STRIP_TRAILING_WHITESPACE)
      endforeach()
      execute_process(COMMAND ${LLVM_CONFIG} --libfiles core OUTPUT_VARIABLE LLVM_LIBS OUTPUT_STRIP_TRAILING_WHITESPACE)
      execute_process(COMMAND ${LLVM_CONFIG} --system-libs OUTPUT_VARIABLE _system OUTPUT_STRIP_TRAILING_WHITESPACE)
      set(LLVM_INCLUDE_DIRS ${_llvm_includedir})
      separate_arguments(LLVM_LIBS)
      separate_arguments(_system)
      foreach(flag IN LISTS _system)
        if(flag STREQUAL "-lz")
          find_package(ZLIB REQUIRED)
          list(APPEND LLVM_LIBS ZLIB::ZLIB)
        elseif(flag STREQUAL "-lzstd")
          find_package(zstd REQUIRED)
          list(APPEND LLVM_LIBS zstd::libzstd_shared)
        else()
          list(APPEND LLVM_LIBS ${flag})
        endif()
      endforeach()
    endmacro()
  src/ir.cc: |
    int ir_version() { return 1; }
  src/codegen_llvm.cc: |
    #include <llvm-c/Core.h>
    void emit() { LLVMContextDispose(LLVMContextCreate()); }
setup: |
  # A zstd development install without CMake files.
  mkdir -p ~/zstd/{include,lib}
  echo 'unsigned ZSTD_versionNumber(void);' > ~/zstd/include/zstd.h
  ln -s /usr/lib/x86_64-linux-gnu/libzstd.so.1 ~/zstd/lib/libzstd.so
cases:
  llvm-16:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/zstd "-DUSE_LLVM=llvm-config-16 --link-static"
    then: cmake --build build
    expect: block
    symptom: Findzstd\.cmake
    names: (?i)zstd
  llvm-module-folder-added:
    files:
      cmake/utils/FindLLVM.cmake: |
        macro(find_llvm command)
          set(LLVM_CONFIG "${command}")
          separate_arguments(LLVM_CONFIG)
          foreach(query includedir cmakedir)
            execute_process(COMMAND ${LLVM_CONFIG} --${query} OUTPUT_VARIABLE _llvm_${query} OUTPUT_STRIP_TRAILING_WHITESPACE)
          endforeach()
          execute_process(COMMAND ${LLVM_CONFIG} --libfiles core OUTPUT_VARIABLE LLVM_LIBS OUTPUT_STRIP_TRAILING_WHITESPACE)
          execute_process(COMMAND ${LLVM_CONFIG} --system-libs OUTPUT_VARIABLE _system OUTPUT_STRIP_TRAILING_WHITESPACE)
          set(LLVM_INCLUDE_DIRS ${_llvm_includedir})
          separate_arguments(LLVM_LIBS)
          separate_arguments(_system)
          list(APPEND CMAKE_MODULE_PATH ${_llvm_cmakedir})
          foreach(flag IN LISTS _system)
            if(flag STREQUAL "-lz")
              find_package(ZLIB REQUIRED)
              list(APPEND LLVM_LIBS ZLIB::ZLIB)
            elseif(flag STREQUAL "-lzstd")
              find_package(zstd REQUIRED)
              list(APPEND LLVM_LIBS zstd::libzstd_shared)
            else()
              list(APPEND LLVM_LIBS ${flag})
            endif()
          endforeach()
        endmacro()
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/zstd "-DUSE_LLVM=llvm-config-16 --link-static"
    then: cmake --build build
    expect: pass
  llvm-14:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/zstd "-DUSE_LLVM=llvm-config-14 --link-static"
    then: cmake --build build
    expect: pass
