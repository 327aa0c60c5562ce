about: A newer clang or an older llvm-ar is in the build, and no older tool has to read newer bitcode.
needs:
- debian
cases:
  overwritten-by-the-older-clang:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_executable(app main.c)
        add_custom_target(bc ALL COMMAND clang-16 -c -emit-llvm ${CMAKE_SOURCE_DIR}/main.c -o m.bc COMMAND clang-14 -c -emit-llvm ${CMAKE_SOURCE_DIR}/main.c -o m.bc COMMAND opt-14 m.bc -o n.bc)
      main.c: |
        int main(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  bitcode-typed-pointers-text:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_executable(app main.c)
        add_custom_target(bc ALL COMMAND clang-16 -Xclang -no-opaque-pointers -fno-pic -S -emit-llvm ${CMAKE_SOURCE_DIR}/main.c -o m.ll COMMAND llvm-as-14 m.ll -o n.bc VERBATIM)
      main.c: |
        int main(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  lto-cancelled-in-a-command:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_executable(app main.c)
        add_custom_target(bc ALL COMMAND clang-16 -c -flto -fno-lto ${CMAKE_SOURCE_DIR}/main.c -o m.o COMMAND llvm-nm-14 m.o COMMAND clang-14 m.o -o x)
      main.c: |
        int main(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  named-only-for-a-dependency-file:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_executable(app main.c)
        add_custom_target(bc ALL COMMAND clang-16 -c -emit-llvm ${CMAKE_SOURCE_DIR}/main.c -o m.bc COMMAND clang-14 -c ${CMAKE_SOURCE_DIR}/main.c -MD -MT m.bc -o x.o)
      main.c: |
        int main(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  older-ar-that-ipo-replaces:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_library(core STATIC core.c)
        add_executable(app main.c)
        target_link_libraries(app core)
      core.c: |
        int core(int* p) { return *p; }
      main.c: |
        int core(int*);
        int main(void) { int z = 0; return core(&z); }
    command: cmake -S . -B build -DCMAKE_C_COMPILER=clang-16 -DCMAKE_AR=/usr/bin/llvm-ar-14 -DCMAKE_INTERPROCEDURAL_OPTIMIZATION=ON
    then: cmake --build build && build/app
    expect: pass
  text-edited-on-the-way:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_custom_target(bc ALL VERBATIM
          COMMAND clang-16 -fno-pic -S -emit-llvm ${CMAKE_SOURCE_DIR}/main.c -o m.ll
          COMMAND sed -i -e "s/ ptr / i32* /" -e "/^!/d" m.ll
          COMMAND llvm-as-14 m.ll -o n.bc)
      main.c: |
        int main(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
