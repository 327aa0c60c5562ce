about: A preset sets C++14. The only source that includes an LLVM 16 C++ header is made by configure_file, with the header's
  name in a variable. (Listed kind, other shape.)
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    project(demo C CXX)
    find_package(LLVM 16 REQUIRED CONFIG)
    set(API_HEADER llvm/ADT/StringRef.h)
    configure_file(shim.cpp.in shim.cpp @ONLY)
    add_library(shim OBJECT ${PROJECT_BINARY_DIR}/shim.cpp)
    target_include_directories(shim SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
  shim.cpp.in: |
    #include <@API_HEADER@>
    int shim() { return 0; }
  CMakePresets.json: |
    {"version": 3, "configurePresets": [
      {"name": "base", "hidden": true, "binaryDir": "build", "cacheVariables": {"CMAKE_CXX_STANDARD": "14"}},
      {"name": "dev", "inherits": "base"}]}
cases:
  cxx14:
    command: cmake --preset dev
    then: cmake --build build
    expect: block
    symptom: error.*std
    names: '17'
  cxx17:
    command: cmake --preset dev -DCMAKE_CXX_STANDARD=17
    then: cmake --build build
    expect: pass
  c-api:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(demo C CXX)
        find_package(LLVM 16 REQUIRED CONFIG)
        set(API_HEADER llvm-c/Core.h)
        configure_file(shim.cpp.in shim.cpp @ONLY)
        add_library(shim OBJECT ${PROJECT_BINARY_DIR}/shim.cpp)
        target_include_directories(shim SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
    command: cmake --preset dev
    then: cmake --build build
    expect: pass
    may_warn: true
