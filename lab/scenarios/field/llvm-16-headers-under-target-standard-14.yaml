about: The generator target pins CXX_STANDARD 14, and LLVM 16's headers need C++17. https://github.com/KDAB/codebrowser/issues/112
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(browser LANGUAGES C CXX)
    add_subdirectory(generator)
  generator/CMakeLists.txt: |
    find_package(LLVM REQUIRED CONFIG)
    add_executable(generator main.cpp)
    target_link_libraries(generator PRIVATE LLVM)
    target_include_directories(generator SYSTEM PUBLIC ${LLVM_INCLUDE_DIRS})
    set_property(TARGET generator PROPERTY CXX_STANDARD 14)
  generator/main.cpp: |
    #include <llvm/ADT/StringRef.h>
    int main() { return llvm::StringRef("").size(); }
cases:
  llvm-16:
    command: cmake -S . -B build -DLLVM_DIR=$(llvm-config-16 --cmakedir)
    then: cmake --build build && build/generator/generator
    expect: block
    symptom: 'error: .*(optional|string_view|_v)'
    names: (C\+\+|STANDARD) ?1[47]
  fixed:
    files:
      generator/CMakeLists.txt: |
        find_package(LLVM REQUIRED CONFIG)
        add_executable(generator main.cpp)
        target_link_libraries(generator PRIVATE LLVM)
        target_include_directories(generator SYSTEM PUBLIC ${LLVM_INCLUDE_DIRS})
        set_property(TARGET generator PROPERTY CXX_STANDARD 17)
    command: cmake -S . -B build -DLLVM_DIR=$(llvm-config-16 --cmakedir)
    then: cmake --build build && build/generator/generator
    expect: pass
  llvm-14:
    command: cmake -S . -B build -DLLVM_DIR=$(llvm-config-14 --cmakedir)
    then: cmake --build build && build/generator/generator
    expect: pass
