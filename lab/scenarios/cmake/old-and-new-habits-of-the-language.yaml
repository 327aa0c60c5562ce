about: Code that a newer compiler's default, a strict dialect or an older standard does not take.
needs: [debian, gcc-15]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(habits C CXX)
    file(GLOB sources *.c *.cpp)
    add_library(habits OBJECT ${sources})
cases:
  empty-parameter-list-under-c23:
    files: &empty {a.c: "int twice();\nint four(void) { return twice(2); }\n"}
    command: &gcc15 cmake -S . -B build -DCMAKE_C_COMPILER=$LAB/gcc-15/bin/gcc
    then: &build cmake --build build
    expect: block
    symptom: too many arguments
    names: C17
  empty-parameter-list-under-c17: {files: *empty, command: &plain cmake -S . -B build, then: *build, expect: pass}
  empty-parameter-list-is-meant:
    files:
      a.c: "#ifndef __STDC__\nint twice();\n#else\nint twice(int);\n#endif\nint a(void) { return twice(2); }\n"
      b.c: "int run();\nint run(void) { return 0; }\nint b(int (*run)(int)) { return run(2); }\n"
      c.c: "int step();\n#define step(n) step()\nint c(void) { return step(2); }\n"
      d.c: "#define nothing\nint stop();\nint d(void) { return stop(nothing); }\n"
    command: *gcc15
    then: *build
    expect: pass
  main-without-a-type:
    files: &untyped {a.c: "#include <stdio.h>\n\nmain() { return 0; }\n"}
    command: *gcc15
    then: *build
    expect: block
    symptom: implicit-int
    names: C90
  main-without-a-type-is-let-through:
    files: *untyped
    command: cmake -S . -B build -DCMAKE_C_COMPILER=$LAB/gcc-15/bin/gcc -DCMAKE_C_FLAGS=-fpermissive
    then: *build
    expect: pass
  main-with-its-type-above:
    files: {a.c: "int\nmain() { return 0; }\n", b.c: "#if 1\nint\n#else\nint a;\n#endif\nmain() { return 0; }\n"}
    command: *gcc15
    then: *build
    expect: pass
  asm-in-strict-c:
    files: &asm {a.c: "void pause_a_little(void) { asm volatile(\"nop\"); }\n"}
    command: &strict cmake -S . -B build -DCMAKE_C_STANDARD=11 -DCMAKE_C_EXTENSIONS=OFF
    then: *build
    expect: block
    symptom: asm. undeclared
    names: gnu11
  typeof-in-strict-c:
    files: {a.c: "int same(int a) { typeof(a) b = a; return b; }\n"}
    command: *strict
    then: *build
    expect: block
    symptom: typeof
    names: gnu11
  asm-in-gnu-c: {files: *asm, command: *plain, then: *build, expect: pass}
  asm-is-a-macro:
    files: *asm
    command: cmake -S . -B build "-DCMAKE_C_FLAGS=-std=c11 -Dasm=__asm__"
    then: *build
    expect: pass
  register-under-clang-16:
    files: &register {a.cpp: "int zero() { register int i = 0; return i; }\n"}
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-16
    then: *build
    expect: block
    symptom: does not allow 'register'
    names: C\+\+14
  register-under-gcc: {files: *register, command: *plain, then: *build, expect: pass}
  register-is-let-through:
    files: *register
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-16 -DCMAKE_CXX_FLAGS=-Wno-register
    then: *build
    expect: pass
  starts-with-under-c++17:
    files: &starts {a.cpp: "#include <string>\nbool is_flag(const std::string &word) { return word.starts_with(\"-\"); }\n"}
    command: *plain
    then: *build
    expect: block
    symptom: no member named .starts_with
    names: C\+\+20
  contains-under-c++17:
    files: {a.cpp: "#include <map>\nbool has(const std::map<int, int> &all) { return all.contains(1); }\n"}
    command: *plain
    then: *build
    expect: block
    symptom: no member named .contains
    names: C\+\+20
  starts-with-under-c++20: {files: *starts, command: cmake -S . -B build -DCMAKE_CXX_STANDARD=20, then: *build, expect: pass}
  contains-of-another-type:
    files:
      a.cpp: |
        #include <map>
        struct Bag { bool contains(int) const; };
        template <class A, class B> struct Pair : Bag {};
        bool a(std::map<int, Bag> all) { return all[0].contains(1); }
        bool b(Pair<std::map<int, int>, std::map<int, int>> all) { return all.contains(1); }
        bool c(std::map<int, int> one, Pair<int, int> all) { return all.contains(1); }
        bool d() { std::map<int, Bag> bags; for (auto [key, all] : bags) return all.contains(key); return false; }
    command: *plain
    then: *build
    expect: pass
