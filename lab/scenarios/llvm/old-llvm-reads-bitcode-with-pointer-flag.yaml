about: LLVM 14 reads this bitcode of clang 16, since a flag makes the two agree about pointers.
needs:
- debian
cases:
  typed-pointers:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_custom_command(OUTPUT k.bc COMMAND /usr/lib/llvm-16/bin/clang --target=spir64 -Xclang -no-opaque-pointers -c -emit-llvm ${CMAKE_SOURCE_DIR}/k.c -o k.bc)
        add_custom_command(OUTPUT all.bc COMMAND /usr/lib/llvm-14/bin/llvm-link  k.bc -o all.bc DEPENDS k.bc)
        add_custom_target(kernels ALL DEPENDS all.bc)
      k.c: |
        int first(int *p) { return p[0]; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  opaque-pointers:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_custom_command(OUTPUT k.bc COMMAND /usr/lib/llvm-16/bin/clang --target=nvptx64 -c -emit-llvm ${CMAKE_SOURCE_DIR}/k.c -o k.bc)
        add_custom_command(OUTPUT all.bc COMMAND /usr/lib/llvm-14/bin/llvm-link -opaque-pointers k.bc -o all.bc DEPENDS k.bc)
        add_custom_target(kernels ALL DEPENDS all.bc)
      k.c: |
        int first(int *p) { return p[0]; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
