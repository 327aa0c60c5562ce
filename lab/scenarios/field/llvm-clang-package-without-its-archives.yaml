about: An optional JIT looks for Clang's package. Its CMake files are installed but libclang-14-dev is not, so loading them
  is a fatal error. https://github.com/tum-ei-eda/etiss/pull/240
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(simulator C CXX)
    add_executable(simulator main.cpp)
    add_subdirectory(jit/llvm)
  main.cpp: |
    int main() { return 0; }
  jit/llvm/jit.cpp: |
    int jit() { return 0; }
  jit/llvm/CMakeLists.txt: |
    PROJECT(ClangJit)
    FIND_PACKAGE(LLVM 14 CONFIG)
    IF(LLVM_FOUND)
      FIND_PACKAGE(Clang CONFIG QUIET HINTS ${LLVM_LIBRARY_DIR}/cmake/clang)
      IF(Clang_FOUND)
        ADD_LIBRARY(${PROJECT_NAME} SHARED jit.cpp)
        TARGET_LINK_LIBRARIES(${PROJECT_NAME} PUBLIC clangBasic LLVM)
      ENDIF()
    ENDIF()
cases:
  as-reported:
    command: cmake -S . -B build
    then: cmake --build build && build/simulator
    expect: block
    symptom: imported target "clangBasic" references the file
    names: clangBasic|libclang-\S*dev|ClangTargets
  fixed:
    command: cmake -S . -B build
    then: cmake --build build && build/simulator
    files:
      jit/llvm/CMakeLists.txt: |
        PROJECT(ClangJit)
        FIND_PACKAGE(LLVM 14 CONFIG)
        IF(LLVM_FOUND AND EXISTS "${LLVM_LIBRARY_DIR}/libclangBasic.a")
          FIND_PACKAGE(Clang CONFIG QUIET HINTS ${LLVM_LIBRARY_DIR}/cmake/clang)
          IF(Clang_FOUND)
            ADD_LIBRARY(${PROJECT_NAME} SHARED jit.cpp)
            TARGET_LINK_LIBRARIES(${PROJECT_NAME} PUBLIC clangBasic LLVM)
          ENDIF()
        ENDIF()
    expect: pass
  near-miss:
    command: cmake -S . -B build -DCMAKE_DISABLE_FIND_PACKAGE_Clang=ON
    then: cmake --build build && build/simulator
    expect: pass
