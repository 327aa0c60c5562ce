about: opt 14 takes these passes with the triple or the pass manager that the command really has.
needs:
- debian
files: {}
cases:
  triple-in-the-module:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo NONE)
        add_custom_command(OUTPUT out.bc
          COMMAND opt-14 -nvvm-reflect ${CMAKE_SOURCE_DIR}/kernel.ll -o out.bc
          DEPENDS kernel.ll VERBATIM)
        add_custom_target(kernels ALL DEPENDS out.bc)
      kernel.ll: |
        target triple = "nvptx64-nvidia-cuda"
        define void @f() {
          ret void
        }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  amdgpu-triple-in-the-module:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo NONE)
        add_custom_command(OUTPUT out.bc
          COMMAND opt-14 -amdgpu-unify-metadata ${CMAKE_SOURCE_DIR}/kernel.ll -o out.bc
          DEPENDS kernel.ll VERBATIM)
        add_custom_target(kernels ALL DEPENDS out.bc)
      kernel.ll: |
        target triple = "amdgcn-amd-amdhsa"
        define void @f() {
          ret void
        }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  triple-as-an-option:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo NONE)
        add_custom_target(run ALL COMMAND opt-14 -mtriple=nvptx64-nvidia-cuda -nvvm-reflect ${CMAKE_SOURCE_DIR}/k.ll -o k.bc)
      k.ll: |
        define void @f() {
          ret void
        }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  legacy-pass-manager:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo NONE)
        add_custom_command(OUTPUT out.bc
          COMMAND opt-14 -enable-new-pm=0 -loop-unswitch ${CMAKE_SOURCE_DIR}/kernel.ll -o out.bc
          DEPENDS kernel.ll VERBATIM)
        add_custom_target(kernels ALL DEPENDS out.bc)
      kernel.ll: |
        define i32 @f() {
          ret i32 0
        }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
