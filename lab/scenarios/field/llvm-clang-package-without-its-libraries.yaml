about: Debian's clang package ships ClangConfig.cmake, but the archives that it imports come with libclang-dev, which is not installed.
  https://github.com/Sarcasm/irony-mode/issues/588
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(CompleteServer)
    set(CMAKE_CXX_STANDARD 14)
    add_subdirectory(src)
  src/CMakeLists.txt: |
    find_package(Clang REQUIRED)
    add_executable(complete-server main.cpp)
    target_include_directories(complete-server PRIVATE ${CLANG_INCLUDE_DIRS})
    target_link_libraries(complete-server libclang)
  src/main.cpp: |
    #include <clang-c/Index.h>
    int main() { return clang_createIndex(0, 0) ? 0 : 1; }
cases:
  development-files-absent:
    command: cmake -S . -B build
    then: cmake --build build && build/src/complete-server
    expect: block
    symptom: imported target "clangBasic" references the file
    names: libclang|clangBasic|ClangTargets|ClangConfig
  complete-installation:
    setup: |
      # A stand-in for a Clang installation that includes its development files.
      mkdir -p ~/clang/{lib/cmake/clang,include/clang-c} && cd ~/clang
      echo 'extern "C" void* clang_createIndex(int, int);' > include/clang-c/Index.h
      echo 'void* clang_createIndex(int a, int b) { static int i; return &i; }' | gcc -shared -fPIC -xc - -o lib/libclang.so
      cat > lib/cmake/clang/ClangConfig.cmake <<'END'
      get_filename_component(CLANG_INSTALL_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
      set(CLANG_INCLUDE_DIRS "${CLANG_INSTALL_PREFIX}/include")
      add_library(libclang SHARED IMPORTED)
      set_target_properties(libclang PROPERTIES IMPORTED_LOCATION "${CLANG_INSTALL_PREFIX}/lib/libclang.so")
      END
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/clang
    then: cmake --build build && build/src/complete-server
    expect: pass
  runtime-library-by-name:
    files:
      src/CMakeLists.txt: |
        find_package(LLVM 14 REQUIRED CONFIG)
        find_library(LIBCLANG NAMES clang libclang.so.1 HINTS ${LLVM_LIBRARY_DIR})
        add_executable(complete-server main.cpp)
        target_include_directories(complete-server PRIVATE vendor)
        target_link_libraries(complete-server ${LIBCLANG})
      src/vendor/clang-c/Index.h: |
        extern "C" void* clang_createIndex(int, int);
    command: cmake -S . -B build
    then: cmake --build build && build/src/complete-server
    expect: pass
