about: A tool links LLVM's static archives from a hand-written list that lacks BinaryFormat, which Core needs. https://github.com/harvard-acc/LLVM-Tracer/issues/34
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    project(tracer C CXX)
    set(LLVM_ROOT /usr/lib/llvm-14 CACHE PATH "LLVM installation")
    include_directories(${LLVM_ROOT}/include)
    link_directories(${LLVM_ROOT}/lib)
    add_executable(app main.cpp)
    target_link_libraries(app LLVMCore LLVMRemarks LLVMBitstreamReader LLVMSupport LLVMDemangle z tinfo)
  main.cpp: |
    #include <llvm-c/Core.h>
    int main() { LLVMDisposeModule(LLVMModuleCreateWithName("m")); }
cases:
  component-missing:
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: block
    symptom: 'undefined reference to .llvm::dwarf::'
    names: BinaryFormat|component|llvm-config|LLVMCore
  component-added:
    command: cmake -S . -B build
    then: cmake --build build && build/app
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(tracer C CXX)
        set(LLVM_ROOT /usr/lib/llvm-14 CACHE PATH "LLVM installation")
        include_directories(${LLVM_ROOT}/include)
        link_directories(${LLVM_ROOT}/lib)
        add_executable(app main.cpp)
        target_link_libraries(app LLVMCore LLVMBinaryFormat LLVMRemarks LLVMBitstreamReader LLVMSupport LLVMDemangle z tinfo)
    expect: pass
  imported-targets-bring-it:
    command: cmake -S . -B build
    then: cmake --build build && build/app
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(tracer C CXX)
        set(LLVM_ROOT /usr/lib/llvm-14 CACHE PATH "LLVM installation")
        include_directories(${LLVM_ROOT}/include)
        find_package(LLVM REQUIRED CONFIG PATHS ${LLVM_ROOT}/lib/cmake/llvm NO_DEFAULT_PATH)
        add_executable(app main.cpp)
        target_link_libraries(app LLVMCore LLVMRemarks LLVMBitstreamReader LLVMSupport LLVMDemangle z tinfo)
    expect: pass
