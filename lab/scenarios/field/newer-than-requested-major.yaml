about: The project asks find_package for one LLVM release and is pointed at a newer one. LLVM's version file accepts only
  the same major and minor. https://github.com/banach-space/llvm-tutor/issues/98
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    project(passes C CXX)
    set(PASSES_LLVM_DIR "" CACHE PATH "LLVM installation")
    find_package(LLVM 14 REQUIRED CONFIG PATHS ${PASSES_LLVM_DIR}/lib/cmake/llvm NO_DEFAULT_PATH)
    set(CMAKE_CXX_STANDARD 17)
    add_executable(passes main.cpp)
    target_include_directories(passes SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
    target_link_libraries(passes PRIVATE LLVM)
  main.cpp: |
    #include <llvm/ADT/StringRef.h>
    int main() { return llvm::StringRef("trace").size() != 5; }
cases:
  newer-llvm:
    command: cmake -S . -B build -DPASSES_LLVM_DIR=/usr/lib/llvm-16
    then: cmake --build build && build/passes
    expect: block
    symptom: compatible\s+with\s+requested\s+version
    names: LLVM.*(14|16|version)|(14|16|version).*LLVM
  request-raised:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(passes C CXX)
        set(PASSES_LLVM_DIR "" CACHE PATH "LLVM installation")
        find_package(LLVM 16 REQUIRED CONFIG PATHS ${PASSES_LLVM_DIR}/lib/cmake/llvm NO_DEFAULT_PATH)
        set(CMAKE_CXX_STANDARD 17)
        add_executable(passes main.cpp)
        target_include_directories(passes SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
        target_link_libraries(passes PRIVATE LLVM)
    command: cmake -S . -B build -DPASSES_LLVM_DIR=/usr/lib/llvm-16
    then: cmake --build build && build/passes
    expect: pass
  requested-llvm:
    command: cmake -S . -B build -DPASSES_LLVM_DIR=/usr/lib/llvm-14
    then: cmake --build build && build/passes
    expect: pass
