about: llvm-config refuses a component, but its answer is linked only under an option that is off.
needs:
  - debian
cases:
  option-off:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        execute_process(COMMAND llvm-config --libs core jit OUTPUT_VARIABLE LLVM_LIBS OUTPUT_STRIP_TRAILING_WHITESPACE)
        option(WITH_JIT "Build the JIT" OFF)
        add_executable(app main.c)
        if(WITH_JIT)
          target_link_libraries(app ${LLVM_LIBS})
        endif()
      main.c: |
        #include <stdio.h>
        int main(void) { puts("hi"); return 0; }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
    may_warn: true
