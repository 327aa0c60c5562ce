about: The tensor compiler links every file that llvm-config --link-static lists, which includes libPolly.a, and the distribution
  ships Polly's archives in a package that is not installed. https://github.com/apache/tvm/issues/16754
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(tensorc C CXX)
    include(${CMAKE_BINARY_DIR}/config.cmake)
    include(cmake/FindLLVMByConfig.cmake)
    add_library(tensorc SHARED src/codegen.cc)
    if(NOT USE_LLVM STREQUAL "OFF")
      find_llvm(${USE_LLVM})
      target_include_directories(tensorc SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
      target_link_libraries(tensorc PRIVATE ${LLVM_LIBS})
    endif()
  cmake/FindLLVMByConfig.cmake: |
    macro(find_llvm config)
      separate_arguments(llvm_config UNIX_COMMAND "${config}")
      execute_process(COMMAND ${llvm_config} --includedir OUTPUT_VARIABLE LLVM_INCLUDE_DIRS
        RESULT_VARIABLE status OUTPUT_STRIP_TRAILING_WHITESPACE)
      if(NOT status EQUAL 0)
        message(FATAL_ERROR "Cannot run ${config}")
      endif()
      execute_process(COMMAND ${llvm_config} --libfiles OUTPUT_VARIABLE files OUTPUT_STRIP_TRAILING_WHITESPACE)
      execute_process(COMMAND ${llvm_config} --system-libs OUTPUT_VARIABLE system OUTPUT_STRIP_TRAILING_WHITESPACE)
      separate_arguments(LLVM_LIBS UNIX_COMMAND "${files} ${system}")
    endmacro()
  src/codegen.cc: |
    #include <llvm-c/Core.h>
    void probe_llvm() { LLVMContextDispose(LLVMContextCreate()); }
  build/config.cmake: |
    set(USE_LLVM "llvm-config-14 --ignore-libllvm --link-static")
cases:
  static:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: No rule to make target .*libPolly
    names: (?i)polly
  shared:
    files:
      build/config.cmake: |
        set(USE_LLVM "llvm-config-14 --link-shared")
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  static-with-named-components:
    files:
      cmake/FindLLVMByConfig.cmake: |
        macro(find_llvm config)
          separate_arguments(llvm_config UNIX_COMMAND "${config}")
          execute_process(COMMAND ${llvm_config} --includedir OUTPUT_VARIABLE LLVM_INCLUDE_DIRS
            RESULT_VARIABLE status OUTPUT_STRIP_TRAILING_WHITESPACE)
          if(NOT status EQUAL 0)
            message(FATAL_ERROR "Cannot run ${config}")
          endif()
          execute_process(COMMAND ${llvm_config} --libfiles core support OUTPUT_VARIABLE files OUTPUT_STRIP_TRAILING_WHITESPACE)
          execute_process(COMMAND ${llvm_config} --system-libs OUTPUT_VARIABLE system OUTPUT_STRIP_TRAILING_WHITESPACE)
          separate_arguments(LLVM_LIBS UNIX_COMMAND "${files} ${system}")
        endmacro()
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
