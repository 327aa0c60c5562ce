about: A virtual machine is built with Clang and LTO, and its bundled archive is made by a GNU ar that cannot read bitcode,
  so it has no index. Here that ar is a conda environment's. https://github.com/WAVM/WAVM/issues/304
needs:
- debian
- gcc-13
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(wasmvm C)
    option(VM_ENABLE_LTO "Link-time optimisation" OFF)
    if(VM_ENABLE_LTO)
      add_compile_options(-flto)
      add_link_options(-flto)
    endif()
    add_subdirectory(ThirdParty/kv)
    add_library(VM SHARED cache.c)
    target_link_libraries(VM PRIVATE VMkv)
  cache.c: |
    int kv_open(void);
    int cache_open(void) { return kv_open(); }
  ThirdParty/kv/CMakeLists.txt: |
    add_library(VMkv STATIC kv.c)
    set_target_properties(VMkv PROPERTIES POSITION_INDEPENDENT_CODE ON)
  ThirdParty/kv/kv.c: |
    int kv_open(void) { return 0; }
cases:
  gnu-ar:
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_COMPILER=clang-16 -DCMAKE_AR=$LAB/gcc-13/bin/x86_64-conda-linux-gnu-ar
      -DCMAKE_RANLIB=$LAB/gcc-13/bin/x86_64-conda-linux-gnu-ranlib -DVM_ENABLE_LTO=on
    then: cmake --build build
    expect: block
    symptom: archive has no index
    names: (?i)llvm-ar|ranlib|CMAKE_AR|archiver|index
  llvm-ar:
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_COMPILER=clang-16 -DVM_ENABLE_LTO=on -DCMAKE_AR=/usr/bin/llvm-ar-16
      -DCMAKE_RANLIB=/usr/bin/llvm-ranlib-16
    then: cmake --build build
    expect: pass
  no-lto:
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_COMPILER=clang-16 -DCMAKE_AR=$LAB/gcc-13/bin/x86_64-conda-linux-gnu-ar
      -DCMAKE_RANLIB=$LAB/gcc-13/bin/x86_64-conda-linux-gnu-ranlib
    then: cmake --build build
    expect: pass
