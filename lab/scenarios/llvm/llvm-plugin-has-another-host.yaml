about: A library with static components of LLVM is a pass plugin too, but is loaded by Python, which has no LLVM.
needs:
- debian
- python-3.13
files:
  sample.ll: |
    define i32 @main() {
      ret i32 0
    }
cases:
  module-with-a-c-function:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(namepass C CXX)
        set(CMAKE_CXX_STANDARD 17)
        find_package(LLVM REQUIRED CONFIG)
        include_directories(SYSTEM ${LLVM_INCLUDE_DIRS})
        add_definitions(${LLVM_DEFINITIONS})
        add_library(NamePass MODULE pass.cpp)
        llvm_map_components_to_libnames(llvm_libs core support)
        target_link_libraries(NamePass PRIVATE ${llvm_libs})
      pass.cpp: |
        #include "llvm/IR/Module.h"
        #include "llvm/IR/Verifier.h"
        #include "llvm/Passes/PassPlugin.h"
        #include "llvm/Support/raw_ostream.h"

        bool report(llvm::Module& m) {
          m.print(llvm::errs(), nullptr);
          return llvm::verifyModule(m, &llvm::errs());
        }

        extern "C" llvm::PassPluginLibraryInfo llvmGetPassPluginInfo() {
          return {LLVM_PLUGIN_API_VERSION, "NamePass", "1", [](llvm::PassBuilder&) {}};
        }
        extern "C" int version() { return 0; }
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build && /usr/bin/python3 -c "import ctypes; ctypes.CDLL('build/libNamePass.so').version()"
    expect: pass
    may_warn: true
  c-linkage-from-an-outside-macro:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(namepass C CXX)
        set(CMAKE_CXX_STANDARD 17)
        find_package(LLVM REQUIRED CONFIG)
        include_directories(SYSTEM ${LLVM_INCLUDE_DIRS})
        add_definitions(${LLVM_DEFINITIONS})
        add_library(NamePass MODULE pass.cpp)
        llvm_map_components_to_libnames(llvm_libs core support)
        target_link_libraries(NamePass PRIVATE ${llvm_libs})
        target_include_directories(NamePass PRIVATE $ENV{LAB}/python-3.13/include/python3.13)
        set_target_properties(NamePass PROPERTIES PREFIX "")
      pass.cpp: |
        #include <Python.h>
        #include "llvm/IR/Module.h"
        #include "llvm/IR/Verifier.h"
        #include "llvm/Passes/PassPlugin.h"
        #include "llvm/Support/raw_ostream.h"

        bool report(llvm::Module& m) {
          m.print(llvm::errs(), nullptr);
          return llvm::verifyModule(m, &llvm::errs());
        }

        extern "C" llvm::PassPluginLibraryInfo llvmGetPassPluginInfo() {
          return {LLVM_PLUGIN_API_VERSION, "NamePass", "1", [](llvm::PassBuilder&) {}};
        }

        static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "NamePass"};
        PyMODINIT_FUNC PyInit_NamePass(void) { return PyModule_Create(&definition); }
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build && cd build && $LAB/python-3.13/bin/python3 -c "import NamePass"
    expect: pass
    may_warn: true
  shared-library-with-names-like-a-pass:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(namepass C CXX)
        set(CMAKE_CXX_STANDARD 17)
        find_package(LLVM REQUIRED CONFIG)
        include_directories(SYSTEM ${LLVM_INCLUDE_DIRS})
        add_definitions(${LLVM_DEFINITIONS})
        add_library(NamePass SHARED pass.cpp)
        llvm_map_components_to_libnames(llvm_libs core support)
        target_link_libraries(NamePass PRIVATE ${llvm_libs})
      pass.cpp: |
        #include "llvm/IR/Module.h"
        #include "llvm/IR/Verifier.h"
        #include "llvm/Passes/PassPlugin.h"
        #include "llvm/Support/raw_ostream.h"

        extern "C" bool runOnModule(llvm::Module& m) {
          m.print(llvm::errs(), nullptr);
          return llvm::verifyModule(m, &llvm::errs());
        }

        extern "C" llvm::PassPluginLibraryInfo llvmGetPassPluginInfo() {
          return {LLVM_PLUGIN_API_VERSION, "NamePass", "1", [](llvm::PassBuilder&) {}};
        }
        extern "C" int getPluginInfo() { return 0; }
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build && /usr/bin/python3 -c "import ctypes; ctypes.CDLL('build/libNamePass.so').getPluginInfo()"
    expect: pass
    may_warn: true
