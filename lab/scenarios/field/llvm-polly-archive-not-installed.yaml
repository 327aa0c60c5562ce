about: The static LLVM components that the project asks for depend on Polly, which Debian's LLVM exports name but which
  is in a package that is not installed. https://github.com/iovisor/bcc/issues/5015
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(bcc LANGUAGES C CXX)
    option(ENABLE_LLVM_SHARED "Link libLLVM.so" OFF)
    find_package(LLVM REQUIRED CONFIG)
    include(cmake/clang_libs.cmake)
    add_subdirectory(src/cc)
  cmake/clang_libs.cmake: |
    if(ENABLE_LLVM_SHARED)
      set(llvm_libs LLVM)
    else()
      set(llvm_raw_libs core support)
      list(FIND LLVM_AVAILABLE_LIBS LLVMLTO _llvm_lto)
      if(${_llvm_lto} GREATER -1)
        list(APPEND llvm_raw_libs lto)
      endif()
      llvm_map_components_to_libnames(llvm_libs ${llvm_raw_libs})
    endif()
  src/cc/CMakeLists.txt: |
    add_library(bcc-shared SHARED module.cc)
    target_include_directories(bcc-shared SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
    target_link_libraries(bcc-shared ${llvm_libs})
  src/cc/module.cc: |
    #include <llvm-c/Core.h>
    void make_module() { LLVMDisposeModule(LLVMModuleCreateWithName("m")); }
cases:
  static-components:
    command: cmake -S . -B build -DLLVM_DIR=$(llvm-config-14 --cmakedir)
    then: cmake --build build
    expect: block
    symptom: No rule to make target.*libPolly|cannot find -lPolly
    names: Polly
  fixed:
    command: cmake -S . -B build -DLLVM_DIR=$(llvm-config-14 --cmakedir) -DENABLE_LLVM_SHARED=ON
    then: cmake --build build
    expect: pass
  components-without-polly:
    files:
      cmake/clang_libs.cmake: |
        if(ENABLE_LLVM_SHARED)
          set(llvm_libs LLVM)
        else()
          set(llvm_raw_libs core support)
          list(FIND LLVM_AVAILABLE_LIBS LLVMLTO _llvm_lto)
          if(${_llvm_lto} GREATER -1)
            list(APPEND llvm_raw_libs bitwriter)
          endif()
          llvm_map_components_to_libnames(llvm_libs ${llvm_raw_libs})
        endif()
    command: cmake -S . -B build -DLLVM_DIR=$(llvm-config-14 --cmakedir)
    then: cmake --build build
    expect: pass
