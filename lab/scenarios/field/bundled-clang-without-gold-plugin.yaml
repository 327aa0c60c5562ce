about: An example turns on interprocedural optimisation, and the SDK's own Clang was packaged without LLVMgold.so, which GNU
  ld needs to read its bitcode. https://github.com/AdaptiveCpp/AdaptiveCpp/issues/650
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.9)
    project(sycl_examples CXX)
    add_subdirectory(nbody)
  nbody/CMakeLists.txt: |
    add_executable(nbody nbody.cpp)
    set_property(TARGET nbody PROPERTY INTERPROCEDURAL_OPTIMIZATION TRUE)
  nbody/nbody.cpp: |
    #include <cmath>
    int main(int argc, char**) { return std::sqrt(argc) > 2; }
setup: |
  # A vendor's LLVM 14 with lld and the archivers, but no linker plugin.
  mkdir -p sdk/llvm/bin sdk/llvm/lib
  cp -L /usr/lib/llvm-14/bin/clang sdk/llvm/bin/clang
  ln -s clang sdk/llvm/bin/clang++
  for tool in llvm-ar llvm-ranlib ld.lld; do ln -s /usr/lib/llvm-14/bin/$tool sdk/llvm/bin/; done
  ln -s /usr/lib/llvm-14/lib/clang sdk/llvm/lib/clang
cases:
  no-plugin:
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_COMPILER=$PROJECT/sdk/llvm/bin/clang++
    then: cmake --build build
    expect: block
    symptom: 'LLVMgold\.so: (error loading plugin|cannot open)'
    names: (?i)LLVMgold|gold plugin|LTO plugin|linker plugin
  plugin-installed:
    setup: |
      ln -s /usr/lib/llvm-14/lib/LLVMgold.so sdk/llvm/lib/
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_COMPILER=$PROJECT/sdk/llvm/bin/clang++
    then: cmake --build build && build/nbody/nbody
    expect: pass
  lld-needs-no-plugin:
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_COMPILER=$PROJECT/sdk/llvm/bin/clang++ -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=lld
    then: cmake --build build && build/nbody/nbody
    expect: pass
