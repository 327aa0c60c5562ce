about: A `.ll` file has opaque pointers, but LLVM 14 is told to take them, or never parses that text.
needs:
- debian
files:
  runtime.ll: |
    define i32 @first(ptr %p) {
      %v = load i32, ptr %p
      ret i32 %v
    }
cases:
  option-in-a-response-file:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(runtime NONE)
        set(S ${PROJECT_SOURCE_DIR})
        add_custom_target(runtime ALL COMMAND llc-14 @${S}/llc.flags ${S}/runtime.ll -o r.s)
      llc.flags: |
        -opaque-pointers
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  option-from-a-wrapper-on-the-path:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(runtime NONE)
        set(S ${PROJECT_SOURCE_DIR})
        add_custom_target(runtime ALL COMMAND llc ${S}/runtime.ll -o r.s)
    setup: |
      mkdir ~/bin
      printf '#!/bin/sh\nexec llc-14 -opaque-pointers "$@"\n' > ~/bin/llc
      chmod +x ~/bin/llc
    env:
      PATH: $HOME/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  command-exports-another-path:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(runtime NONE)
        set(S ${PROJECT_SOURCE_DIR})
        add_custom_target(runtime ALL COMMAND export PATH=/usr/lib/llvm-16/bin:/usr/bin && llc ${S}/runtime.ll -o r.s)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  argument-of-the-interpreted-program:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(runtime NONE)
        set(S ${PROJECT_SOURCE_DIR})
        add_custom_target(runtime ALL COMMAND lli-14 ${S}/tool.ll ${S}/runtime.ll)
      tool.ll: |
        define i32 @main() {
          ret i32 0
        }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  rewritten-with-a-joined-output-option:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(runtime NONE)
        set(S ${PROJECT_SOURCE_DIR})
        add_custom_target(runtime ALL COMMAND clang-14 -S -emit-llvm ${S}/r.c -o${S}/runtime.ll COMMAND llc-14 ${S}/runtime.ll -o r.s)
      r.c: |
        int f(int* p) { return *p; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  rewritten-at-the-default-output:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(runtime NONE)
        set(S ${PROJECT_SOURCE_DIR})
        add_custom_target(runtime ALL COMMAND llvm-as-14 ${S}/t.ll -o ${S}/runtime.bc COMMAND llvm-dis-14 ${S}/runtime.bc COMMAND llc-14 ${S}/runtime.ll -o r.s)
      t.ll: |
        define i32 @first(i32* %p) {
          %v = load i32, i32* %p
          ret i32 %v
        }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  written-by-a-redirection:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(runtime NONE)
        set(S ${PROJECT_SOURCE_DIR})
        add_custom_target(runtime ALL COMMAND opt-14 -passes=verify -print-after-all -disable-output ${S}/t.ll 2> ${S}/runtime.ll)
      t.ll: |
        define i32 @first(i32* %p) {
          %v = load i32, i32* %p
          ret i32 %v
        }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
