about: Only a target that is not built links the empty answer of llvm-config.
needs:
- debian
cases:
  excluded-target:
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
        ask(JIT_LIBS --libs jit)
        target_link_libraries(app ${CORE_LIBS})
        add_executable(old_jit EXCLUDE_FROM_ALL main.c)
        target_link_libraries(old_jit ${JIT_LIBS})
      main.c: |
        #include <llvm-c/Core.h>
        int main(void) { LLVMContextDispose(LLVMContextCreate()); return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
