about: The handlers are compiled to bitcode by the newest Clang on PATH, and a generator that links an older LLVM reads
  them. After https://github.com/cmu-db/noisepage/pull/1029
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(querydb C CXX)
    find_package(LLVM REQUIRED CONFIG)
    find_program(IR_COMPILER NAMES clang-16 clang-14 clang)
    add_subdirectory(vm)
  vm/CMakeLists.txt: |
    add_executable(check_handlers check.c)
    target_include_directories(check_handlers SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
    target_link_libraries(check_handlers PRIVATE LLVM)
    add_custom_command(OUTPUT handlers.bc
      COMMAND ${IR_COMPILER} -O2 -emit-llvm -c ${CMAKE_CURRENT_SOURCE_DIR}/handlers.c -o handlers.bc
      DEPENDS handlers.c)
    add_custom_target(handlers ALL COMMAND check_handlers handlers.bc DEPENDS handlers.bc)
  vm/handlers.c: |
    void op_add(int *out, const int *a, const int *b) { *out = *a + *b; }
  vm/check.c: |
    #include <llvm-c/BitReader.h>
    #include <llvm-c/Core.h>
    int main(int argc, char **argv) {
      LLVMMemoryBufferRef buffer;
      LLVMModuleRef module;
      char *why;
      if (argc < 2 || LLVMCreateMemoryBufferWithContentsOfFile(argv[1], &buffer, &why)) return 2;
      return LLVMParseBitcode2(buffer, &module);
    }
cases:
  newer-writer:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build
    expect: block
    symptom: Opaque pointers|Unknown attribute kind
    names: clang-16|IR_COMPILER|bitcode
  clang-of-the-same-install:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(querydb C CXX)
        find_package(LLVM REQUIRED CONFIG)
        find_program(IR_COMPILER clang PATHS ${LLVM_TOOLS_BINARY_DIR} NO_DEFAULT_PATH)
        add_subdirectory(vm)
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build
    expect: pass
  older-writer:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm -DIR_COMPILER=/usr/bin/clang-14
    then: cmake --build build
    expect: pass
