about: LLVM's development package is installed without the separate package of static archives, which its exports
  file checks for even when the project links only the shared library. https://github.com/CastXML/CastXML/issues/65
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.12)
    project(DeclDump C CXX)
    find_package(LLVM REQUIRED)
    include_directories(${LLVM_INCLUDE_DIRS})
    if(LLVM_LINK_LLVM_DYLIB)
      set(llvm_libs LLVM)
    else()
      llvm_map_components_to_libnames(llvm_libs core support)
    endif()
    add_executable(decldump main.cxx)
    target_link_libraries(decldump ${llvm_libs})
  main.cxx: |
    #include <llvm-c/Core.h>
    int main() { LLVMContextDispose(LLVMContextCreate()); }
setup: |
  real=$(llvm-config-14 --prefix)
  mkdir -p ~/llvm/lib/cmake
  ln -s $real/bin $real/include ~/llvm/
  for f in $real/lib/*; do [ "${f##*/}" = cmake ] || ln -s $f ~/llvm/lib/; done
  cp -r $real/lib/cmake/llvm ~/llvm/lib/cmake/
cases:
  no-static-package:
    setup: |
      rm ~/llvm/lib/libLLVM*.a
    command: cmake -S . -B build -DLLVM_DIR=$HOME/llvm/lib/cmake/llvm
    then: cmake --build build
    expect: block
    symptom: imported target "LLVM\w+" references the file
    names: libLLVM|LLVMExports|static|LLVM(Support|Demangle)|imported
  static-package-installed:
    command: cmake -S . -B build -DLLVM_DIR=$HOME/llvm/lib/cmake/llvm
    then: cmake --build build
    expect: pass
  another-complete-install-is-chosen:
    setup: |
      rm ~/llvm/lib/libLLVM*.a
    env:
      CMAKE_PREFIX_PATH: $HOME/llvm
    command: cmake -S . -B build -DLLVM_DIR=$(llvm-config-16 --cmakedir)
    then: cmake --build build
    expect: pass
