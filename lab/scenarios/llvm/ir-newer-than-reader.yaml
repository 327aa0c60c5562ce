about: A project's `.ll` file has syntax that the tool which reads it does not know.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(runtime NONE)
    add_custom_command(OUTPUT runtime.o COMMAND ${READER} ${OPTIONS} ${PROJECT_SOURCE_DIR}/runtime.ll -o runtime.o DEPENDS runtime.ll)
    add_custom_target(runtime ALL DEPENDS runtime.o)
  runtime.ll: |
    define i32 @first(ptr %p) {
      %v = load i32, ptr %p
      ret i32 %v
    }
cases:
  opaque-pointers:
    command: cmake -S . -B build -DREADER=llvm-as-14
    then: cmake --build build
    expect: block
    symptom: expected type
    names: ptr.*15
  through-clang:
    command: cmake -S . -B build -DREADER=clang-14 -DOPTIONS=-c
    then: cmake --build build
    expect: block
    symptom: expected type
    names: ptr.*15
  newer-flag:
    files:
      runtime.ll: |
        define i64 @widen(i32 %n) memory(none) {
          %wide = zext nneg i32 %n to i64
          ret i64 %wide
        }
    command: cmake -S . -B build -DREADER=llc-16
    then: cmake --build build
    expect: block
    symptom: expected type
    names: nneg
  newer-tool:
    command: cmake -S . -B build -DREADER=llvm-as-16
    then: cmake --build build
    expect: pass
  newest-tool:
    files:
      runtime.ll: |
        define i64 @widen(i32 %n) memory(none) {
          %wide = zext nneg i32 %n to i64
          ret i64 %wide
        }
    command: cmake -S . -B build -DREADER=llc-19
    then: cmake --build build
    expect: pass
  pointers-switched-on:
    command: cmake -S . -B build -DREADER=llc-14 -DOPTIONS=-opaque-pointers
    then: cmake --build build
    expect: pass
  only-in-names-and-comments:
    files:
      runtime.ll: |
        ; takes a ptr , once
        @text = constant [6 x i8] c"a ptr "
        define i32 @ptr(i32* %ptr) {
        entry:
          %v = load i32, i32* %ptr, align 4
          ret i32 %v
        }
    command: cmake -S . -B build -DREADER=llvm-as-14
    then: cmake --build build
    expect: pass
  rewritten-first:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(runtime NONE)
        add_custom_command(OUTPUT runtime.o COMMAND sed -i "s/ptr/i32*/" ${PROJECT_SOURCE_DIR}/runtime.ll COMMAND ${READER} ${OPTIONS} ${PROJECT_SOURCE_DIR}/runtime.ll -o runtime.o DEPENDS runtime.ll VERBATIM)
        add_custom_target(runtime ALL DEPENDS runtime.o)
    command: cmake -S . -B build -DREADER=llvm-as-14
    then: cmake --build build
    expect: pass
