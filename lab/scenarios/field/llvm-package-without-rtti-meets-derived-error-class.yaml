about: >
  A package manager's LLVM is built without RTTI, as LLVM is by default. The application keeps RTTI on
  and derives from one of LLVM's polymorphic classes, whose type information does not exist.
  https://github.com/microsoft/vcpkg/issues/8347
needs: []
setup: |
  set -e
  t=$(mktemp -d)
  package() {
    p=$PROJECT/$1; mkdir -p $p/include/llvm/Support $p/lib/cmake/llvm
    cat > $p/include/llvm/Support/Error.h <<'END'
  #pragma once
  namespace llvm {
  class ErrorInfoBase {
    virtual void anchor();
   public:
    virtual ~ErrorInfoBase() = default;
    virtual int code() const = 0;
  };
  int errorCount();
  }
  END
    printf '#include <llvm/Support/Error.h>\nvoid llvm::ErrorInfoBase::anchor() {}\nint llvm::errorCount() { return 0; }\n' > $t/Error.cpp
    g++ -fPIC $3 -I$p/include -c $t/Error.cpp -o $t/Error.cpp.o; ar rcs $p/lib/libLLVMSupport.a $t/Error.cpp.o
    cat > $p/lib/cmake/llvm/LLVMConfig.cmake <<END
  set(LLVM_VERSION_MAJOR 15)
  set(LLVM_PACKAGE_VERSION 15.0.7)
  set(LLVM_ENABLE_RTTI $2)
  set(LLVM_ENABLE_EH OFF)
  set(LLVM_INCLUDE_DIRS "$p/include")
  add_library(LLVMSupport STATIC IMPORTED)
  set_target_properties(LLVMSupport PROPERTIES IMPORTED_LOCATION "$p/lib/libLLVMSupport.a")
  END
  }
  package installed/default OFF -fno-rtti
  package installed/with-rtti ON -frtti
  rm -r $t
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.15)
    project(softgpu CXX)
    set(CMAKE_CXX_STANDARD 17)
    find_package(LLVM CONFIG REQUIRED)
    add_subdirectory(translate)
    add_executable(softgpu main.cpp)
    target_link_libraries(softgpu PRIVATE translate)
  translate/CMakeLists.txt: |
    add_library(translate SHARED Jit.cpp)
    target_include_directories(translate PRIVATE ${LLVM_INCLUDE_DIRS})
    target_link_libraries(translate PRIVATE LLVMSupport)
  translate/Jit.cpp: |
    #include <llvm/Support/Error.h>
    struct ShaderError : llvm::ErrorInfoBase { int code() const override { return 0; } };
    int compile_shader() { ShaderError e; return e.code() + llvm::errorCount(); }
  main.cpp: |
    int compile_shader();
    int main() { return compile_shader(); }
cases:
  llvm-has-no-rtti:
    command: &cmd cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/installed/default
    then: &run cmake --build build && build/softgpu
    expect: block
    symptom: undefined reference to .typeinfo for llvm::ErrorInfoBase
    names: (?i)rtti|typeinfo
  llvm-rebuilt-with-rtti:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/installed/with-rtti
    then: *run
    expect: pass
  nothing-derives-from-llvm:
    files:
      translate/Jit.cpp: |
        #include <llvm/Support/Error.h>
        struct ShaderError { virtual int code() const { return 0; } };
        int compile_shader() { ShaderError e; return e.code() + llvm::errorCount(); }
    command: *cmd
    then: *run
    expect: pass
