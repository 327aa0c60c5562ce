about: >
  Debian's clang package ships ClangConfig.cmake, but the archives that it imports are in a -dev package which is
  not installed. After https://github.com/MaskRay/ccls/issues/924
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.8)
    project(indexer LANGUAGES CXX C)
    option(WITH_CLANG "Index C++ too" ON)
    add_executable(indexer "")
    set_property(TARGET indexer PROPERTY CXX_STANDARD 17)
    if(WITH_CLANG)
      find_package(Clang REQUIRED)
      if(CLANG_LINK_CLANG_DYLIB)
        target_link_libraries(indexer PRIVATE clang-cpp)
      else()
        target_link_libraries(indexer PRIVATE clangIndex clangBasic)
      endif()
    else()
      find_package(LLVM REQUIRED CONFIG)
    endif()
    target_include_directories(indexer SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
    target_sources(indexer PRIVATE src/main.cc)
  src/main.cc: |
    int main() {}
cases:
  dev-package-absent:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=/usr/lib/llvm-14
    then: cmake --build build
    expect: block
    symptom: The imported target "clangBasic" references the file
    names: libclangBasic\.a
  llvm-alone:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=/usr/lib/llvm-14 -DWITH_CLANG=OFF
    then: cmake --build build
    expect: pass
