about: A shared library names LLVMContext and links no LLVM, but no compiled code constructs one.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo C CXX)
    set(CMAKE_CXX_STANDARD 17)
    include_directories(/usr/lib/llvm-14/include)
    link_directories(/usr/lib/llvm-14/lib)
    add_library(backend SHARED backend.cpp)
    add_executable(app main.cpp)
    target_link_libraries(app PRIVATE backend)
  main.cpp: |
    int lower();
    int main() { return lower(); }
cases:
  inline-constructor-never-used:
    files:
      backend.cpp: |
        #define LLVM_DISABLE_ABI_BREAKING_CHECKS_ENFORCING 1
        #include <llvm/IR/LLVMContext.h>
        class Jit {
         public:
          Jit() : context_(new llvm::LLVMContext) {}
          static bool available() { return false; }
         private:
          llvm::LLVMContext* context_;
        };
        int lower() { return Jit::available(); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  member-of-a-local-struct:
    files:
      backend.cpp: |
        #define LLVM_DISABLE_ABI_BREAKING_CHECKS_ENFORCING 1
        #include <llvm/IR/LLVMContext.h>
        int lower() {
          struct Slot { llvm::LLVMContext context; };
          return sizeof(Slot) == 0;
        }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
