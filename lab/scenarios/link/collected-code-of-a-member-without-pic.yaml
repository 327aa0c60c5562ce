about: With --gc-sections, a member's code is dropped where only its data is used.
needs:
  - debian
cases:
  archive-gives-only-data:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_executable(a a.c)
        target_link_libraries(a ${PROJECT_SOURCE_DIR}/libd.a -Wl,--gc-sections)
      d.c: |
        int limit = 3;
        const char* name(void){return "d";}
      a.c: |
        extern int limit;
        int main(void){return limit-3;}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
    setup: gcc -fno-pie -c d.c && ar rc libd.a d.o
  its-function-is-called:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_executable(a a.c)
        target_link_libraries(a ${PROJECT_SOURCE_DIR}/libd.a -Wl,--gc-sections)
      d.c: |
        int limit = 3;
        const char* name(void){return "d";}
      a.c: |
        extern int limit;
        const char* name(void);
        int main(void){return !name();}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    setup: gcc -fno-pie -c d.c && ar rc libd.a d.o
    symptom: recompile with -fPIE
    names: fPIC
