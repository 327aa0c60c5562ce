about: A build step gives opt or llc an option or a pass that this release does not have.
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(kernels NONE)
    add_custom_target(lowered ALL COMMAND ${RUN} ${PROJECT_SOURCE_DIR}/kernel.ll -o kernel.out VERBATIM)
  kernel.ll: |
    target triple = "nvptx64-nvidia-cuda"
    define i32 @kernel() {
      ret i32 0
    }
cases:
  dropped-option:
    command: cmake -S . -B build '-DRUN=opt-14;-std-compile-opts'
    then: &build cmake --build build
    expect: block
    symptom: Unknown command line argument
    names: std-compile-opts
  dropped-pass:
    command: cmake -S . -B build '-DRUN=opt-19;-passes=mem2reg,prune-eh'
    then: *build
    expect: block
    symptom: unknown .*pass.*prune-eh
    names: prune-eh
  typed-pointers-are-gone:
    command: cmake -S . -B build '-DRUN=opt-19;-opaque-pointers=0'
    then: *build
    expect: block
    symptom: may not occur within a group
    names: opaque-pointers
  typed-pointers-are-there:
    command: cmake -S . -B build '-DRUN=opt-16;-opaque-pointers=0;-passes=default<O2>'
    then: *build
    expect: pass
  pass-of-the-modules-back-end:
    command: cmake -S . -B build '-DRUN=opt-16;-passes=nvvm-reflect'
    then: *build
    expect: pass
  value-in-the-next-word:
    command: cmake -S . -B build '-DRUN=llc-14;-relocation-model;static;-code-model;small'
    then: *build
    expect: pass
  architecture-overrides-the-triple:
    command: cmake -S . -B build '-DRUN=llc-14;-mtriple=unknown-unknown-linux;-march=x86-64'
    then: *build
    expect: pass
