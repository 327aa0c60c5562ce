about: A hand-written list of LLVM libraries names one that later releases merged into another. After https://github.com/dougpuob/cppnamelint/issues/54
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(namecheck CXX)
    set(LLVM_HOME "" CACHE PATH "LLVM installation")
    option(NAMECHECK_INLINE_ASM "Parse inline assembly" ON)
    include(cmake/LlvmLibraries.cmake)
    link_directories(${LLVM_HOME}/lib)
    add_executable(namecheck source/main.cpp)
    target_link_libraries(namecheck ${NAMECHECK_LLVM})
  cmake/LlvmLibraries.cmake: |
    set(NAMECHECK_LLVM LLVMSupport LLVMDemangle)
    if(NAMECHECK_INLINE_ASM)
      foreach(part Info AsmPrinter AsmParser)
        list(PREPEND NAMECHECK_LLVM LLVMX86${part})
      endforeach()
    endif()
  source/main.cpp: |
    int main() { return 0; }
cases:
  merged-library:
    command: cmake -S . -B build -DLLVM_HOME=/usr/lib/llvm-14
    then: cmake --build build
    expect: block
    symptom: cannot find -lLLVMX86AsmPrinter
    names: X86AsmPrinter
  list-updated:
    files:
      cmake/LlvmLibraries.cmake: |
        set(NAMECHECK_LLVM LLVMSupport LLVMDemangle)
        if(NAMECHECK_INLINE_ASM)
          foreach(part Info Desc AsmParser)
            list(PREPEND NAMECHECK_LLVM LLVMX86${part})
          endforeach()
        endif()
    command: cmake -S . -B build -DLLVM_HOME=/usr/lib/llvm-14
    then: cmake --build build
    expect: pass
  feature-off:
    command: cmake -S . -B build -DLLVM_HOME=/usr/lib/llvm-14 -DNAMECHECK_INLINE_ASM=OFF
    then: cmake --build build
    expect: pass
