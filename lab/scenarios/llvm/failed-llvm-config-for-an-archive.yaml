about: The empty answer of llvm-config matters only once something is linked.
needs:
  - debian
cases:
  llvm-config-for-an-archive:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        execute_process(COMMAND llvm-config --libs core jit OUTPUT_VARIABLE L OUTPUT_STRIP_TRAILING_WHITESPACE)
        add_library(s STATIC s.c)
        target_link_libraries(s ${L})
      s.c: |
        int s(void){return 0;}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  a-program-links-the-archive:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        execute_process(COMMAND llvm-config --libs core jit OUTPUT_VARIABLE L OUTPUT_STRIP_TRAILING_WHITESPACE)
        add_library(s STATIC s.c)
        target_link_libraries(s ${L})
        add_executable(a a.c)
        target_link_libraries(a s)
      s.c: |
        void* LLVMContextCreate(void);
        int s(void){return !LLVMContextCreate();}
      a.c: |
        int s(void);
        int main(void){return s();}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference
    names: jit
