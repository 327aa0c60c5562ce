about: A shared back-end library is compiled against LLVM's headers but gets no LLVM library, and the tool that links it fails
  on LLVM's symbols. Rebuilt from the report's link errors. https://github.com/AdaptiveCpp/AdaptiveCpp/issues/1299
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    project(lowering C CXX)
    set(CMAKE_CXX_STANDARD 17)
    find_package(LLVM REQUIRED CONFIG)
    add_library(backend SHARED backend.cpp)
    target_include_directories(backend PRIVATE ${LLVM_INCLUDE_DIRS})
    option(BUILD_TOOL "Build the command-line driver" ON)
    if(BUILD_TOOL)
      add_executable(app main.cpp)
      target_link_libraries(app PRIVATE backend)
    endif()
  backend.cpp: |
    #include <llvm/IR/LLVMContext.h>
    int lower() { llvm::LLVMContext context; return 0; }
  main.cpp: |
    int lower();
    int main() { return lower(); }
cases:
  no-llvm-library:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm
    then: cmake --build build && build/app
    expect: block
    symptom: 'libbackend.so: undefined reference to .llvm::'
    names: libLLVM|link.*LLVM|LLVM.*(link|librar)|component
  links-libllvm:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm
    then: cmake --build build && build/app
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(lowering C CXX)
        set(CMAKE_CXX_STANDARD 17)
        find_package(LLVM REQUIRED CONFIG)
        add_library(backend SHARED backend.cpp)
        target_include_directories(backend PRIVATE ${LLVM_INCLUDE_DIRS})
        target_link_libraries(backend PRIVATE LLVM)
        option(BUILD_TOOL "Build the command-line driver" ON)
        if(BUILD_TOOL)
          add_executable(app main.cpp)
          target_link_libraries(app PRIVATE backend)
        endif()
    expect: pass
  only-the-loadable-library:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm -DBUILD_TOOL=OFF
    then: cmake --build build
    expect: pass
