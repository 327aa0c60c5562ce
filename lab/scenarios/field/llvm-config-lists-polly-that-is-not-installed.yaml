about: The project links every static library that llvm-config lists. The distribution's list includes Polly, which
  is in a separate package that is not installed. https://github.com/mimium-org/mimium/issues/60
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(synth C CXX)
    find_program(LLVM_CONFIG NAMES llvm-config-14 llvm-config)
    function(ask_llvm result)
      execute_process(COMMAND ${LLVM_CONFIG} ${ARGN} OUTPUT_VARIABLE answer OUTPUT_STRIP_TRAILING_WHITESPACE)
      separate_arguments(answer)
      set(${result} ${answer} PARENT_SCOPE)
    endfunction()
    ask_llvm(llvm_headers --includedir)
    ask_llvm(llvm_folder --libdir)
    ask_llvm(llvm_libraries --link-static --libs all)
    ask_llvm(llvm_system --link-static --system-libs)
    add_executable(app main.cpp)
    target_include_directories(app PRIVATE ${llvm_headers})
    target_link_directories(app PRIVATE ${llvm_folder})
    target_link_libraries(app PRIVATE ${llvm_libraries} ${llvm_system})
  main.cpp: |
    #include <llvm-c/Core.h>
    int main(void) { LLVMContextDispose(LLVMContextCreate()); return 0; }
cases:
  all-static-libraries:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: cannot find -lPolly
    names: Polly
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(synth C CXX)
        find_program(LLVM_CONFIG NAMES llvm-config-14 llvm-config)
        function(ask_llvm result)
          execute_process(COMMAND ${LLVM_CONFIG} ${ARGN} OUTPUT_VARIABLE answer OUTPUT_STRIP_TRAILING_WHITESPACE)
          separate_arguments(answer)
          set(${result} ${answer} PARENT_SCOPE)
        endfunction()
        ask_llvm(llvm_headers --includedir)
        ask_llvm(llvm_folder --libdir)
        ask_llvm(llvm_libraries --link-static --libs core)
        ask_llvm(llvm_system --link-static --system-libs)
        add_executable(app main.cpp)
        target_include_directories(app PRIVATE ${llvm_headers})
        target_link_directories(app PRIVATE ${llvm_folder})
        target_link_libraries(app PRIVATE ${llvm_libraries} ${llvm_system})
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  all-from-the-shared-library:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(synth C CXX)
        find_program(LLVM_CONFIG NAMES llvm-config-14 llvm-config)
        function(ask_llvm result)
          execute_process(COMMAND ${LLVM_CONFIG} ${ARGN} OUTPUT_VARIABLE answer OUTPUT_STRIP_TRAILING_WHITESPACE)
          separate_arguments(answer)
          set(${result} ${answer} PARENT_SCOPE)
        endfunction()
        ask_llvm(llvm_headers --includedir)
        ask_llvm(llvm_folder --libdir)
        ask_llvm(llvm_libraries --link-shared --libs all)
        ask_llvm(llvm_system --link-shared --system-libs)
        add_executable(app main.cpp)
        target_include_directories(app PRIVATE ${llvm_headers})
        target_link_directories(app PRIVATE ${llvm_folder})
        target_link_libraries(app PRIVATE ${llvm_libraries} ${llvm_system})
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
