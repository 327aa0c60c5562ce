about: An option that is on by default adds the windowsdriver component to an llvm-config call. The plain llvm-config is LLVM
  14, which does not have it.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(symtrace C CXX)
    option(SYMTRACE_WINDOWS_SDK "Locate MSVC installations for PDB lookups" ON)
    option(SYMTRACE_DEMANGLE "Demangle names" ON)
    include(cmake/LLVMConfigTool.cmake)
    set(components core support)
    if(SYMTRACE_DEMANGLE)
      list(APPEND components demangle)
    endif()
    if(SYMTRACE_WINDOWS_SDK)
      list(APPEND components windowsdriver)
    endif()
    run_llvm_config(LLVM_LIBS --libs ${components})
    add_executable(symtrace src/main.c)
    target_include_directories(symtrace SYSTEM PRIVATE ${LLVM_INCLUDEDIR})
    target_link_libraries(symtrace PRIVATE ${LLVM_LDFLAGS} ${LLVM_LIBS})
  cmake/LLVMConfigTool.cmake: |
    find_program(LLVM_CONFIG_BINARY NAMES $ENV{LLVM_CONFIG} llvm-config)
    if(NOT LLVM_CONFIG_BINARY)
      message(FATAL_ERROR "Set LLVM_CONFIG_BINARY")
    endif()

    function(run_llvm_config out)
      execute_process(COMMAND ${LLVM_CONFIG_BINARY} ${ARGN}
        RESULT_VARIABLE status OUTPUT_VARIABLE text OUTPUT_STRIP_TRAILING_WHITESPACE)
      if(NOT status EQUAL 0)
        message(FATAL_ERROR "Failed running ${LLVM_CONFIG_BINARY}")
      endif()
      separate_arguments(text UNIX_COMMAND "${text}")
      set(${out} ${text} PARENT_SCOPE)
    endfunction()

    run_llvm_config(LLVM_VERSION --version)
    if(LLVM_VERSION VERSION_LESS 13)
      message(FATAL_ERROR "LLVM 13 or later is needed")
    endif()
    run_llvm_config(LLVM_INCLUDEDIR --includedir)
    run_llvm_config(LLVM_LDFLAGS --ldflags)
  src/main.c: |
    #include <llvm-c/Core.h>
    int main(void) { LLVMContextDispose(LLVMContextCreate()); return 0; }
cases:
  llvm-14:
    command: cmake -S . -B build
    then: cmake --build build && build/symtrace
    expect: block
    symptom: 'unknown component name: windowsdriver'
    names: windowsdriver|SYMTRACE_WINDOWS_SDK
  fixed:
    command: cmake -S . -B build
    then: cmake --build build && build/symtrace
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.13)
        project(symtrace C CXX)
        option(SYMTRACE_WINDOWS_SDK "Locate MSVC installations for PDB lookups" ON)
        option(SYMTRACE_DEMANGLE "Demangle names" ON)
        include(cmake/LLVMConfigTool.cmake)
        set(components core support)
        if(SYMTRACE_DEMANGLE)
          list(APPEND components demangle)
        endif()
        if(SYMTRACE_WINDOWS_SDK AND LLVM_VERSION VERSION_GREATER_EQUAL 15)
          list(APPEND components windowsdriver)
        endif()
        run_llvm_config(LLVM_LIBS --libs ${components})
        add_executable(symtrace src/main.c)
        target_include_directories(symtrace SYSTEM PRIVATE ${LLVM_INCLUDEDIR})
        target_link_libraries(symtrace PRIVATE ${LLVM_LDFLAGS} ${LLVM_LIBS})
    expect: pass
  llvm-16-from-environment:
    command: cmake -S . -B build
    then: cmake --build build && build/symtrace
    env:
      LLVM_CONFIG: llvm-config-16
    expect: pass
