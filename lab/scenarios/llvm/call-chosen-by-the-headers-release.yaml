about: 'Headers come from llvm-config and the library from a separate find_library with a list of old names: 16 against 14.'
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(irstat C CXX)
    set(CMAKE_CXX_STANDARD 17)
    include(cmake/LLVM.cmake)
    add_executable(irstat src/main.cpp)
    target_link_libraries(irstat PRIVATE llvm)
  cmake/LLVM.cmake: |
    find_program(LLVM_CONFIG NAMES llvm-config-16 llvm-config-14 llvm-config REQUIRED)
    function(llvm_query what out)
      execute_process(COMMAND ${LLVM_CONFIG} --${what} OUTPUT_VARIABLE value OUTPUT_STRIP_TRAILING_WHITESPACE)
      set(${out} "${value}" PARENT_SCOPE)
    endfunction()
    llvm_query(includedir llvm_include)
    llvm_query(libdir llvm_lib)
    find_library(LLVM_LIBRARY NAMES LLVM-14 LLVM-13 LLVM HINTS ${llvm_lib} REQUIRED)
    add_library(llvm INTERFACE)
    target_include_directories(llvm SYSTEM INTERFACE ${llvm_include})
    target_link_libraries(llvm INTERFACE ${LLVM_LIBRARY})
  src/main.cpp: |
    #include <llvm/Config/llvm-config.h>
    #include <llvm/ADT/StringRef.h>
    int main(int, char** argv) {
      llvm::StringRef name(argv[0]);
    #if LLVM_VERSION_MAJOR >= 16
      return name.ends_with_insensitive(".BC");
    #else
      return name.endswith_insensitive(".BC");
    #endif
    }
cases:
  failing:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: 'undefined\s+reference\s+to\s+.llvm::'
    names: 14.*16|16.*14|LLVM_LIBRARY
  fixed:
    command: cmake -S . -B build -DLLVM_CONFIG=$(command -v llvm-config-14)
    then: cmake --build build
    expect: pass
  near-miss:
    files:
      cmake/LLVM.cmake: |
        find_program(LLVM_CONFIG NAMES llvm-config-16 llvm-config-14 llvm-config REQUIRED)
        function(llvm_query what out)
          execute_process(COMMAND ${LLVM_CONFIG} --${what} OUTPUT_VARIABLE value OUTPUT_STRIP_TRAILING_WHITESPACE)
          set(${out} "${value}" PARENT_SCOPE)
        endfunction()
        llvm_query(includedir llvm_include)
        llvm_query(libdir llvm_lib)
        find_library(LLVM_LIBRARY NAMES LLVM-14 LLVM-13 LLVM NAMES_PER_DIR HINTS ${llvm_lib} REQUIRED)
        add_library(llvm INTERFACE)
        target_include_directories(llvm SYSTEM INTERFACE ${llvm_include})
        target_link_libraries(llvm INTERFACE ${LLVM_LIBRARY})
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
