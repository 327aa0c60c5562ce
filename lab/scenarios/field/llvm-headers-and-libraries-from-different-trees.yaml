about: The headers of another LLVM lie in a dependency's include folder, ahead of those of the LLVM that LLVM_DIR names,
  so headers and libraries disagree at the link. https://github.com/AliveToolkit/alive2/issues/936
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(verifier LANGUAGES C CXX)
    set(CMAKE_CXX_STANDARD 17)
    find_path(SOLVER_INCLUDE_DIR solver.h REQUIRED)
    include_directories(${SOLVER_INCLUDE_DIR})
    option(BUILD_TV "Build the translation validator" OFF)
    if(BUILD_TV)
      find_package(LLVM REQUIRED CONFIG)
      include_directories(${LLVM_INCLUDE_DIRS})
      llvm_map_components_to_libnames(llvm_libs support)
      add_executable(tv tv.cpp)
      target_link_libraries(tv PRIVATE ${llvm_libs})
    endif()
  tv.cpp: |
    #include <solver.h>
    #include <llvm/ADT/APInt.h>
    #include <llvm/Support/MemoryBuffer.h>
    int main(int, char** v) { return !llvm::MemoryBuffer::getFile(v[0]); }
setup: |
  mkdir -p ~/local/include
  echo "int solve();" > ~/local/include/solver.h
cases:
  stale-headers-first:
    setup: |
      mkdir -p ~/local/include
      cp -rsL "$(llvm-config-16 --includedir)"/llvm "$(llvm-config-16 --includedir)"/llvm-c ~/local/include/
    command: cmake -S . -B build -DBUILD_TV=1 -DCMAKE_PREFIX_PATH=$HOME/local -DLLVM_DIR=$(llvm-config-14 --cmakedir)
    then: cmake --build build && build/tv
    expect: block
    symptom: 'undefined reference to .llvm::'
    names: LLVM.{0,20}\b16|headers?.*(LLVM|librar)|LLVM.*headers?
  fixed:
    command: cmake -S . -B build -DBUILD_TV=1 -DCMAKE_PREFIX_PATH=$HOME/local -DLLVM_DIR=$(llvm-config-14 --cmakedir)
    then: cmake --build build && build/tv
    expect: pass
  same-release-headers-first:
    setup: |
      mkdir -p ~/local/include
      cp -rsL "$(llvm-config-14 --includedir)"/llvm "$(llvm-config-14 --includedir)"/llvm-c ~/local/include/
    command: cmake -S . -B build -DBUILD_TV=1 -DCMAKE_PREFIX_PATH=$HOME/local -DLLVM_DIR=$(llvm-config-14 --cmakedir)
    then: cmake --build build && build/tv
    expect: pass
