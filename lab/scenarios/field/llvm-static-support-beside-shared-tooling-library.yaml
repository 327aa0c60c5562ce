about: A tool links LLVM's static Support library and a shared tooling library that itself loads libLLVM, so the command line
  options are registered twice at start. https://github.com/trailofbits/constexpr-everything/issues/1
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(constify LANGUAGES C CXX)
    find_package(LLVM REQUIRED CONFIG)
    set(CMAKE_CXX_STANDARD 17)
    find_library(TOOLING_LIBRARY tooling-cpp REQUIRED)
    include_directories(${LLVM_INCLUDE_DIRS})
    add_executable(${PROJECT_NAME} main.cpp)
    llvm_map_components_to_libnames(llvm_libs support core)
    target_link_libraries(${PROJECT_NAME} ${llvm_libs} ${TOOLING_LIBRARY})
  main.cpp: |
    #include <llvm-c/Core.h>
    extern "C" int tooling_run();
    int main() { LLVMContextDispose(LLVMContextCreate()); return tooling_run(); }
setup: |
  mkdir -p ~/prefix/lib && cd ~/prefix
  echo 'int LLVMIsMultithreaded(void); int tooling_run(void) { LLVMIsMultithreaded(); return 0; }' | gcc -xc -fPIC -c -o t.o -
  gcc -shared -o lib/libtooling-cpp.so t.o $(llvm-config-14 --ldflags) -lLLVM-14
cases:
  both-copies:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/prefix -DLLVM_DIR=$(llvm-config-14 --cmakedir)
    then: cmake --build build && build/constify
    expect: block
    symptom: registered more than once
    names: libLLVM|more than once|twice|two copies|static.*shared|shared.*static
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(constify LANGUAGES C CXX)
        find_package(LLVM REQUIRED CONFIG)
        set(CMAKE_CXX_STANDARD 17)
        find_library(TOOLING_LIBRARY tooling-cpp REQUIRED)
        include_directories(${LLVM_INCLUDE_DIRS})
        add_executable(${PROJECT_NAME} main.cpp)
        llvm_map_components_to_libnames(llvm_libs support core)
        target_link_libraries(${PROJECT_NAME} LLVM ${TOOLING_LIBRARY})
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/prefix -DLLVM_DIR=$(llvm-config-14 --cmakedir)
    then: cmake --build build && build/constify
    expect: pass
  static-tooling-library:
    setup: |
      cd ~/prefix/lib && rm libtooling-cpp.so && ar rcs libtooling-cpp.a ../t.o
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/prefix -DLLVM_DIR=$(llvm-config-14 --cmakedir)
    then: cmake --build build && build/constify
    expect: pass
