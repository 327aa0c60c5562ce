about: A front-end library asks llvm_map_components_to_libnames for "all". Outside the LLVM tree that expands to nothing,
  so no LLVM library is linked. https://github.com/intel/opencl-clang/issues/114
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(clfront C CXX)
    set(CMAKE_CXX_STANDARD 17)
    find_package(LLVM REQUIRED CONFIG)
    include_directories(SYSTEM ${LLVM_INCLUDE_DIRS})
    add_library(clfront SHARED front.cpp)
    if(USE_LLVM_DYLIB)
      set(FRONT_LIBS LLVM)
    else()
      llvm_map_components_to_libnames(FRONT_LIBS all)
    endif()
    target_link_libraries(clfront PRIVATE ${FRONT_LIBS} ${CMAKE_DL_LIBS})
    target_link_options(clfront PRIVATE -Wl,-z,defs)
  front.cpp: |
    #include <llvm/IR/LLVMContext.h>
    extern "C" void* front_create() { return new llvm::LLVMContext; }
cases:
  all:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build
    expect: block
    symptom: 'undefined reference to .llvm::'
    names: needs LLVM, and does not link
  components-by-name:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.13)
        project(clfront C CXX)
        set(CMAKE_CXX_STANDARD 17)
        find_package(LLVM REQUIRED CONFIG)
        include_directories(SYSTEM ${LLVM_INCLUDE_DIRS})
        add_library(clfront SHARED front.cpp)
        if(USE_LLVM_DYLIB)
          set(FRONT_LIBS LLVM)
        else()
          llvm_map_components_to_libnames(FRONT_LIBS core support)
        endif()
        target_link_libraries(clfront PRIVATE ${FRONT_LIBS} ${CMAKE_DL_LIBS})
        target_link_options(clfront PRIVATE -Wl,-z,defs)
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build
    expect: pass
  shared-llvm:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm -DUSE_LLVM_DYLIB=ON
    then: cmake --build build
    expect: pass
