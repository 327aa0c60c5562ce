about: The code generator initialises every target that LLVM's headers list, but only the BPF components are linked. https://github.com/bpftrace/bpftrace/issues/2956
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(tracer C CXX)
    set(CMAKE_CXX_STANDARD 17)
    find_package(LLVM REQUIRED CONFIG)
    include_directories(SYSTEM ${LLVM_INCLUDE_DIRS})
    add_definitions(${LLVM_DEFINITIONS})
    add_subdirectory(ast)
    add_executable(tracer main.cpp)
    target_link_libraries(tracer ast)
  ast/CMakeLists.txt: |
    add_library(ast STATIC codegen.cpp)
    llvm_map_components_to_libnames(llvm_libs bpfcodegen bpfinfo support)
    target_link_libraries(ast PUBLIC ${llvm_libs})
  ast/codegen.cpp: |
    #include <llvm/Support/TargetSelect.h>

    void start_codegen() {
      llvm::InitializeAllTargetInfos();
    }
  main.cpp: |
    void start_codegen();
    int main() { start_codegen(); }
cases:
  bpf-only:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build && build/tracer
    expect: block
    symptom: undefined reference to .LLVMInitializeAArch64TargetInfo
    names: InitializeAll|LLVMInitialize|AllTargets|TARGETS_TO_BUILD|component
  all-infos-linked:
    files:
      ast/CMakeLists.txt: |
        add_library(ast STATIC codegen.cpp)
        llvm_map_components_to_libnames(llvm_libs bpfcodegen AllTargetsInfos support)
        target_link_libraries(ast PUBLIC ${llvm_libs})
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build && build/tracer
    expect: pass
  only-bpf-initialised:
    files:
      ast/codegen.cpp: |
        #include <llvm/Support/TargetSelect.h>

        void start_codegen() {
          LLVMInitializeBPFTargetInfo();
        }
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build && build/tracer
    expect: pass
