about: A compiler links LLVM's archive files in an order that only the Windows linker forgives; the order that llvm-config prints works.
  (That the order was alphabetical is inferred.) https://github.com/kaprino-lang/kaprino/issues/29
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(kid C CXX)
    set(CMAKE_CXX_STANDARD 17)
    find_package(LLVM REQUIRED CONFIG)
    set(KID_LLVM_PARTS LLVMBinaryFormat LLVMBitstreamReader LLVMCore LLVMDemangle LLVMRemarks LLVMSupport)
    add_executable(kid main.cpp)
    target_include_directories(kid PRIVATE ${LLVM_INCLUDE_DIRS})
    foreach(part ${KID_LLVM_PARTS})
      target_link_libraries(kid PRIVATE ${LLVM_LIBRARY_DIR}/lib${part}.a)
    endforeach()
    target_link_libraries(kid PRIVATE z tinfo)
  main.cpp: |
    #include <llvm-c/Core.h>
    int main() { LLVMDumpModule(LLVMModuleCreateWithName("kid")); }
cases:
  alphabetical:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build
    expect: block
    symptom: 'undefined reference to .llvm::'
    names: (?i)order|before|after|LLVM(BinaryFormat|BitstreamReader|Demangle)
  dependency-order:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(kid C CXX)
        set(CMAKE_CXX_STANDARD 17)
        find_package(LLVM REQUIRED CONFIG)
        set(KID_LLVM_PARTS LLVMCore LLVMRemarks LLVMBitstreamReader LLVMBinaryFormat LLVMSupport LLVMDemangle)
        add_executable(kid main.cpp)
        target_include_directories(kid PRIVATE ${LLVM_INCLUDE_DIRS})
        foreach(part ${KID_LLVM_PARTS})
          target_link_libraries(kid PRIVATE ${LLVM_LIBRARY_DIR}/lib${part}.a)
        endforeach()
        target_link_libraries(kid PRIVATE z tinfo)
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build
    expect: pass
  imported-targets:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(kid C CXX)
        set(CMAKE_CXX_STANDARD 17)
        find_package(LLVM REQUIRED CONFIG)
        set(KID_LLVM_PARTS LLVMBinaryFormat LLVMBitstreamReader LLVMCore LLVMDemangle LLVMRemarks LLVMSupport)
        add_executable(kid main.cpp)
        target_include_directories(kid PRIVATE ${LLVM_INCLUDE_DIRS})
        foreach(part ${KID_LLVM_PARTS})
          target_link_libraries(kid PRIVATE ${part})
        endforeach()
        target_link_libraries(kid PRIVATE z tinfo)
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build
    expect: pass
