about: A pass plugin with static components of LLVM also offers an interface to a host that has no LLVM.
needs:
- debian
cases:
  function-takes-a-string-ref:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        set(CMAKE_CXX_STANDARD 17)
        find_package(LLVM REQUIRED CONFIG)
        include_directories(SYSTEM ${LLVM_INCLUDE_DIRS})
        add_library(NamePass SHARED pass.cpp)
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

        bool checkSource(llvm::StringRef name) { llvm::LLVMContext c; llvm::Module m(name, c); return report(m); }
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build && /usr/bin/python3 -c "import ctypes; l = ctypes.CDLL('build/libNamePass.so'); "
    may_warn: true
    expect: pass
  c-functions-pass-opaque-handles:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        set(CMAKE_CXX_STANDARD 17)
        find_package(LLVM REQUIRED CONFIG)
        include_directories(SYSTEM ${LLVM_INCLUDE_DIRS})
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

        extern "C" llvm::Module* np_create(const char* name) { return new llvm::Module(name, *new llvm::LLVMContext); }
        extern "C" int np_check(llvm::Module* m) { return report(*m); }
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build && /usr/bin/python3 -c "import ctypes; l = ctypes.CDLL('build/libNamePass.so'); l.np_create.restype = ctypes.c_void_p;
      assert not l.np_check(ctypes.c_void_p(l.np_create(b'm')))"
    may_warn: true
    expect: pass
  table-of-function-pointers:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        set(CMAKE_CXX_STANDARD 17)
        find_package(LLVM REQUIRED CONFIG)
        include_directories(SYSTEM ${LLVM_INCLUDE_DIRS})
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

        static int version() { return 0; }
        struct Api { int (*version)(); };
        extern "C" const Api name_pass_api = {version};
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build && /usr/bin/python3 -c "import ctypes; l = ctypes.CDLL('build/libNamePass.so'); ctypes.CFUNCTYPE(ctypes.c_int).in_dll(l,
      'name_pass_api')()"
    may_warn: true
    expect: pass
