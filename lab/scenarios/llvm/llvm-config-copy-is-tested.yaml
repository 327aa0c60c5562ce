about: A helper hands the empty answer of llvm-config on, and the caller tests its copy and copes.
needs:
- debian
cases:
  copy-is-tested:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        execute_process(COMMAND llvm-config --includedir OUTPUT_VARIABLE INC OUTPUT_STRIP_TRAILING_WHITESPACE)
        execute_process(COMMAND llvm-config --libdir OUTPUT_VARIABLE DIR OUTPUT_STRIP_TRAILING_WHITESPACE)
        include_directories(${INC})
        link_directories(${DIR})
        add_executable(app main.c)
        function(ask result)
          execute_process(COMMAND llvm-config ${ARGN} OUTPUT_VARIABLE answer OUTPUT_STRIP_TRAILING_WHITESPACE)
          set(${result} "${answer}" PARENT_SCOPE)
        endfunction()
        ask(LLVM_LIBS --libs core jit)
        if(NOT LLVM_LIBS)
          find_library(WHOLE_LLVM LLVM HINTS ${DIR})
        endif()
        target_link_libraries(app ${LLVM_LIBS} ${WHOLE_LLVM})
      main.c: |
        #include <llvm-c/Core.h>
        int main(void) { LLVMContextDispose(LLVMContextCreate()); return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  optional-component:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        execute_process(COMMAND llvm-config --includedir OUTPUT_VARIABLE INC OUTPUT_STRIP_TRAILING_WHITESPACE)
        execute_process(COMMAND llvm-config --libdir OUTPUT_VARIABLE DIR OUTPUT_STRIP_TRAILING_WHITESPACE)
        include_directories(${INC})
        link_directories(${DIR})
        add_executable(app main.c)
        function(ask result)
          execute_process(COMMAND llvm-config ${ARGN} OUTPUT_VARIABLE answer OUTPUT_STRIP_TRAILING_WHITESPACE)
          set(${result} "${answer}" PARENT_SCOPE)
        endfunction()
        ask(CORE_LIBS --libs core)
        ask(PROFILER_LIBS --libs inteljitevents)
        if(PROFILER_LIBS)
          target_compile_definitions(app PRIVATE HAVE_VTUNE)
        endif()
        target_link_libraries(app ${CORE_LIBS} ${PROFILER_LIBS})
      main.c: |
        #include <llvm-c/Core.h>
        int main(void) { LLVMContextDispose(LLVMContextCreate()); return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
