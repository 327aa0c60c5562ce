about: LLVM and Clang are found as separate packages, and only a newer Clang has its package files installed. It writes the runtime
  as IR text, which the older llvm-as cannot parse. https://github.com/halide/Halide/issues/8633
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.22)
    project(pipelines C CXX)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
    find_package(Pipe_LLVM REQUIRED)
    add_subdirectory(runtime)
  cmake/FindPipe_LLVM.cmake: |
    find_package(LLVM REQUIRED CONFIG)
    find_package(Clang REQUIRED CONFIG HINTS "${LLVM_DIR}/../clang")
    set(Pipe_LLVM_FOUND TRUE)
  runtime/CMakeLists.txt: |
    foreach(part cache)
      add_custom_command(OUTPUT ${part}.ll DEPENDS ${part}.cpp VERBATIM
        COMMAND clang -O3 -g -ffreestanding -emit-llvm -S ${CMAKE_CURRENT_SOURCE_DIR}/${part}.cpp -o ${part}.ll)
      add_custom_command(OUTPUT ${part}.bc DEPENDS ${part}.ll VERBATIM
        COMMAND llvm-as ${part}.ll -o ${part}.bc)
      list(APPEND modules ${part}.bc)
    endforeach()
    add_custom_target(runtime_modules ALL DEPENDS ${modules})
  runtime/cache.cpp: |
    extern "C" int total(const int* p, int n) { int s = 0; for (int i = 0; i < n; i++) s += p[i]; return s; }
setup: |
  # Stand-ins for Clang's package files, which export the real compilers.
  for v in 14 16 19; do
    mkdir -p ~/clang-$v/lib/cmake/clang
    cat > ~/clang-$v/lib/cmake/clang/ClangConfig.cmake <<X
  add_executable(clang IMPORTED)
  set_target_properties(clang PROPERTIES IMPORTED_LOCATION "$(command -v clang-$v)")
  X
  done
cases:
  clang-19-with-llvm-16:
    env:
      CMAKE_PREFIX_PATH: $HOME/clang-19
    command: cmake -S . -B build -DLLVM_DIR=$(llvm-config-16 --cmakedir)
    then: cmake --build build
    expect: block
    symptom: llvm-as.*error
    names: clang|llvm-as
  matching-clang:
    env:
      CMAKE_PREFIX_PATH: $HOME/clang-19
    command: cmake -S . -B build -DLLVM_DIR=$(llvm-config-16 --cmakedir) -DClang_DIR=$HOME/clang-16/lib/cmake/clang
    then: cmake --build build
    expect: pass
  older-clang:
    env:
      CMAKE_PREFIX_PATH: $HOME/clang-14
    command: cmake -S . -B build -DLLVM_DIR=$(llvm-config-16 --cmakedir)
    then: cmake --build build
    expect: pass
