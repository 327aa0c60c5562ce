about: The find module locates the Enzyme plugin and its clang, but the examples are compiled by the default g++, which is handed -fplugin
  and -mllvm. https://github.com/ORNL/GridKit/issues/360
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(grid CXX)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
    option(GRID_ENABLE_ENZYME "Automatic differentiation" OFF)
    add_library(grid_solver src/solver.cpp)
    if(GRID_ENABLE_ENZYME)
      find_package(Enzyme REQUIRED)
      add_subdirectory(examples/Enzyme)
    endif()
  cmake/FindEnzyme.cmake: |
    find_library(ENZYME_CLANG_PLUGIN NAMES ClangEnzyme-16.so PATHS ${ENZYME_DIR} PATH_SUFFIXES lib)
    find_program(ENZYME_CLANGXX clang++-16)
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(Enzyme DEFAULT_MSG ENZYME_CLANG_PLUGIN ENZYME_CLANGXX)
    add_library(ClangEnzymeFlags INTERFACE IMPORTED)
    set_target_properties(ClangEnzymeFlags PROPERTIES INTERFACE_COMPILE_OPTIONS "-fplugin=${ENZYME_CLANG_PLUGIN}")
  examples/Enzyme/CMakeLists.txt: |
    add_executable(SparseCheck sparse.cpp)
    target_link_libraries(SparseCheck PRIVATE ClangEnzymeFlags grid_solver)
    target_compile_options(SparseCheck PRIVATE -mllvm -enzyme-auto-sparsity=1)
  examples/Enzyme/sparse.cpp: |
    int main() { return 0; }
  src/solver.cpp: |
    int solve() { return 0; }
setup: |
  mkdir -p ~/enzyme/lib
  printf '#include <llvm/Support/CommandLine.h>\nstatic llvm::cl::opt<bool> sparse("enzyme-auto-sparsity");\n' |
    g++ -std=c++17 -shared -fPIC -fno-rtti -I/usr/lib/llvm-16/include -xc++ - -o ~/enzyme/lib/ClangEnzyme-16.so
cases:
  default-compiler:
    command: cmake -S . -B build -DENZYME_DIR=$HOME/enzyme -DGRID_ENABLE_ENZYME=ON
    then: cmake --build build
    expect: block
    symptom: unrecognized command-line option .-mllvm
    names: mllvm|fplugin|ClangEnzyme|clang
  matching-clang:
    command: cmake -S . -B build -DENZYME_DIR=$HOME/enzyme -DGRID_ENABLE_ENZYME=ON -DCMAKE_CXX_COMPILER=clang++-16
    then: cmake --build build
    expect: pass
  installed-but-off:
    command: cmake -S . -B build -DENZYME_DIR=$HOME/enzyme
    then: cmake --build build
    expect: pass
