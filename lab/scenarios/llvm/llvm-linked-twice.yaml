about: A process gets static components of LLVM and another copy of it, and both register the same options.
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(twice C CXX)
    find_package(LLVM 14 REQUIRED CONFIG)
    include_directories(${LLVM_INCLUDE_DIRS})
    add_library(engine SHARED engine.cc)
    target_link_libraries(engine PRIVATE ${ENGINE})
    add_executable(app app.cc)
    target_link_libraries(app PRIVATE ${APP})
  engine.cc: |
    #include <llvm-c/Core.h>
    int start() { LLVMContextDispose(LLVMContextCreate()); return 0; }
  app.cc: |
    #include <llvm-c/Core.h>
    int start();
    int main() { LLVMContextDispose(LLVMContextCreate()); return start(); }
cases:
  static-in-the-library-and-shared-in-the-program:
    command: cmake -S . -B build -DENGINE=LLVMCore '-DAPP=LLVM;engine'
    then: &run cmake --build build && build/app
    expect: block
    symptom: &twice registered more than once
    names: libLLVMCore
  static-in-the-program-and-shared-in-the-library:
    command: cmake -S . -B build -DENGINE=LLVM '-DAPP=LLVMCore;engine'
    then: *run
    expect: block
    symptom: *twice
    names: libLLVMCore
  static-in-both:
    command: cmake -S . -B build -DENGINE=LLVMCore '-DAPP=LLVMCore;engine'
    then: *run
    expect: block
    symptom: *twice
    names: libLLVMCore
  shared-in-both:
    command: cmake -S . -B build -DENGINE=LLVM '-DAPP=LLVM;engine'
    then: *run
    expect: pass
  the-library-supplies-the-program:
    command: cmake -S . -B build -DENGINE=LLVMCore '-DAPP=engine;LLVMCore'
    then: *run
    expect: pass
  cmake-moves-the-shared-one-last:
    command: cmake -S . -B build '-DENGINE=LLVM;LLVMCore' '-DAPP=LLVM;LLVMCore;engine'
    then: *run
    expect: block
    symptom: *twice
    names: libLLVMCore
  the-library-keeps-its-copy-to-itself:
    command: cmake -S . -B build '-DENGINE=LLVMCore;-Wl,--exclude-libs,ALL' '-DAPP=LLVM;engine'
    then: *run
    expect: pass
  only-the-support-library-is-static:
    files:
      engine.cc: |
        #include <llvm/Support/raw_ostream.h>
        int start() { llvm::outs() << "started\n"; return 0; }
    command: cmake -S . -B build -DENGINE=LLVMSupport '-DAPP=LLVM;engine'
    then: *run
    expect: pass
  nothing-is-taken-from-the-component:
    files:
      engine.cc: |
        int start() { return 0; }
    command: cmake -S . -B build -DENGINE=LLVMCore '-DAPP=LLVM;engine'
    then: *run
    expect: pass
  the-unused-library-is-dropped:
    files: &alone
      app.cc: |
        #include <llvm-c/Core.h>
        int main() { LLVMContextDispose(LLVMContextCreate()); }
    command: cmake -S . -B build -DENGINE=LLVM '-DAPP=-Wl,--as-needed;LLVMCore;engine'
    then: *run
    expect: pass
  the-shared-one-stands-first:
    files: *alone
    command: cmake -S . -B build -DENGINE=LLVM '-DAPP=LLVM;LLVMCore'
    then: *run
    expect: pass
  the-library-is-not-linked:
    files: *alone
    command: cmake -S . -B build -DENGINE=LLVM -DAPP=LLVMCore
    then: *run
    expect: pass
  clang-library-brings-the-other:
    files: *alone
    command: cmake -S . -B build -DENGINE=LLVM '-DAPP=LLVMCore;-Wl,--no-as-needed;/usr/lib/llvm-14/lib/libclang-cpp.so.14' -DCMAKE_CXX_COMPILER=clang++-14
    then: *run
    expect: block
    symptom: *twice
    names: libLLVMCore
  plugin-also-serves-a-host-without-llvm:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        find_package(LLVM 14 REQUIRED CONFIG)
        include_directories(${LLVM_INCLUDE_DIRS})
        add_library(p SHARED p.cc)
        target_link_libraries(p LLVMCore)
      p.cc: |
        #include <llvm-c/Core.h>
        #include <llvm/Passes/PassPlugin.h>
        extern "C" llvm::PassPluginLibraryInfo llvmGetPassPluginInfo() { return {LLVM_PLUGIN_API_VERSION, "p", "1", [](llvm::PassBuilder&) {}}; }
        extern "C" int start() { LLVMContextDispose(LLVMContextCreate()); return 0; }
    command: cmake -S . -B build
    then: cmake --build build && python3 -c "import ctypes; ctypes.CDLL('build/libp.so').start()"
    expect: pass
    may_warn: true
  plugins-helper-takes-nothing:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        find_package(LLVM 14 REQUIRED CONFIG)
        include_directories(${LLVM_INCLUDE_DIRS})
        add_library(helper SHARED helper.cc)
        target_link_libraries(helper PRIVATE LLVMCore)
        add_library(p MODULE p.cc)
        target_link_libraries(p helper)
      helper.cc: |
        const char* title() { return "p"; }
      p.cc: |
        #include <llvm/Passes/PassPlugin.h>
        const char* title();
        extern "C" llvm::PassPluginLibraryInfo llvmGetPassPluginInfo() { return {LLVM_PLUGIN_API_VERSION, title(), "1", [](llvm::PassBuilder&) {}}; }
    command: cmake -S . -B build
    then: cmake --build build && opt-14 -load-pass-plugin build/libp.so -passes=verify -disable-output /dev/null
    expect: pass
