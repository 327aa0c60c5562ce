about: The refused option is overridden by a later one, or the tool is not the last of a pipe.
needs:
- debian
files:
  k.ll: |
    define void @f() {
      ret void
    }
cases:
  piped-into-tee:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo NONE)
        add_custom_target(run ALL COMMAND opt-16 -passes=loop-unswitch ${CMAKE_SOURCE_DIR}/k.ll -o k.bc 2>&1 | tee opt.log)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  later-triple-wins:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo NONE)
        add_custom_target(run ALL COMMAND llc-16 -mtriple=spirv64 -mtriple=x86_64-linux-gnu ${CMAKE_SOURCE_DIR}/k.ll -o k.s)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
