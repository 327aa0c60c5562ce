about: The empty answer of a failed llvm-config goes to link_libraries().
needs:
- debian
cases:
  unknown-component:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        execute_process(COMMAND llvm-config-14 --libs core jit OUTPUT_VARIABLE LIBS OUTPUT_STRIP_TRAILING_WHITESPACE)
        link_libraries(${LIBS})
        add_executable(a a.cpp)
      a.cpp: |
        extern "C" void* LLVMContextCreate();
        int main(){return !LLVMContextCreate();}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference
    names: jit
