about: The tool links static LLVM components while the installed Clang libraries bring the shared libLLVM, so command-line
  options are registered twice when it starts. https://github.com/rpav/c2ffi/issues/63
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(ffi LANGUAGES C CXX)
    set(CMAKE_CXX_STANDARD 17)
    find_package(LLVM 14 REQUIRED CONFIG)
    find_package(ClangLibs REQUIRED CONFIG)
    llvm_map_components_to_libnames(llvm_libs core support)
    add_executable(ffi main.cpp)
    target_include_directories(ffi SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
    target_link_libraries(ffi PUBLIC clangTooling ${llvm_libs})
  main.cpp: |
    #include <llvm-c/Core.h>
    extern "C" int run_tool();
    int main() { run_tool(); LLVMDisposeModule(LLVMModuleCreateWithName("m")); }
setup: |
  mkdir -p ~/clang/lib/cmake/ClangLibs
  lib=$(llvm-config-14 --libdir)
  echo 'void* LLVMGetGlobalContext(void); int run_tool(void) { return !LLVMGetGlobalContext(); }' > ~/tooling.c
  gcc -fPIC -c ~/tooling.c -o ~/tooling.o
  gcc -shared ~/tooling.o -L$lib -lLLVM-14 -Wl,-soname,libclangTooling.so -o ~/clang/lib/libclangTooling.so
  ar rcs ~/clang/lib/libclangTooling.a ~/tooling.o
  cat > ~/clang/lib/cmake/ClangLibs/ClangLibsConfig.cmake <<END
  if(CLANG_STATIC)
    add_library(clangTooling STATIC IMPORTED)
    set_target_properties(clangTooling PROPERTIES IMPORTED_LOCATION $HOME/clang/lib/libclangTooling.a INTERFACE_LINK_LIBRARIES LLVMCore)
  else()
    add_library(clangTooling SHARED IMPORTED)
    set_target_properties(clangTooling PROPERTIES IMPORTED_LOCATION $HOME/clang/lib/libclangTooling.so)
  endif()
  END
cases:
  both-copies:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/clang -DLLVM_DIR=$(llvm-config-14 --cmakedir)
    then: cmake --build build && build/ffi
    expect: block
    symptom: registered more than once
    names: more than once|twice|two copies|static.*(shared|libLLVM)|(shared|libLLVM).*static
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(ffi LANGUAGES C CXX)
        set(CMAKE_CXX_STANDARD 17)
        find_package(LLVM 14 REQUIRED CONFIG)
        find_package(ClangLibs REQUIRED CONFIG)
        llvm_map_components_to_libnames(llvm_libs core support)
        add_executable(ffi main.cpp)
        target_include_directories(ffi SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
        target_link_libraries(ffi PUBLIC clangTooling LLVM)
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/clang -DLLVM_DIR=$(llvm-config-14 --cmakedir)
    then: cmake --build build && build/ffi
    expect: pass
  everything-static:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/clang -DLLVM_DIR=$(llvm-config-14 --cmakedir) -DCLANG_STATIC=ON
    then: cmake --build build && build/ffi
    expect: pass
