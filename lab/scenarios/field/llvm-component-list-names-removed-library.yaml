about: The component list still has a library that LLVM merged away, and it reaches the link of a shared library.
  https://github.com/ethereum/aleth/issues/2876
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(vm LANGUAGES C CXX)
    find_package(LLVM REQUIRED CONFIG)
    add_subdirectory(jit)
  jit/CMakeLists.txt: |
    include(Parts.cmake)
    llvm_map_components_to_libnames(libs ${parts})
    add_library(jit SHARED jit.c)
    target_link_libraries(jit PRIVATE ${libs})
  jit/jit.c: |
    int answer(void) { return 42; }
  jit/Parts.cmake: |
    set(parts demangle ipa)
cases:
  old-list:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build
    expect: block
    symptom: cannot find -lLLVMipa
    names: ipa
  name-deleted:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    files:
      jit/Parts.cmake: |
        set(parts demangle)
    then: cmake --build build
    expect: pass
  removed-by-version:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    files:
      jit/Parts.cmake: |
        set(parts demangle ipa)
        if(LLVM_PACKAGE_VERSION VERSION_GREATER 3.7)
          list(REMOVE_ITEM parts ipa)
        endif()
    then: cmake --build build
    expect: pass
