about: Bitcode reaches a tool from a checked-in file, through a pipe, or as a target's objects; and opt drops its old options.
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(kernels C)
    set(source ${PROJECT_SOURCE_DIR}/kernel.c)
    set(prebuilt ${PROJECT_SOURCE_DIR}/kernel.bc)
    if(ROUTE STREQUAL "file")
      add_custom_target(kernels ALL COMMAND ${OPT} ${PASSES} ${prebuilt} -o out.bc)
    elseif(ROUTE STREQUAL "pipe")
      add_custom_target(kernels ALL COMMAND clang-16 -c -emit-llvm ${source} -o - | ${OPT} -o out.bc)
    else()
      add_library(objects OBJECT ${source})
      target_compile_options(objects PRIVATE -emit-llvm)
      add_custom_target(kernels ALL COMMAND ${OPT} $<TARGET_OBJECTS:objects> -o out.bc DEPENDS objects)
    endif()
  kernel.c: |
    int first(int* values) { return *values; }
setup: clang-16 -c -emit-llvm kernel.c
cases:
  file: &broken
    command: cmake -S . -B build -DROUTE=file -DOPT=opt-14
    then: cmake --build build
    expect: block
    symptom: Opaque pointers
    names: opt-16|16/bin/opt
  pipe:
    <<: *broken
    command: cmake -S . -B build -DROUTE=pipe -DOPT=opt-14
  objects:
    <<: *broken
    command: cmake -S . -B build -DCMAKE_C_COMPILER=clang-16 -DOPT=opt-14
  pass-as-an-option:
    <<: *broken
    command: cmake -S . -B build -DROUTE=file -DOPT=opt-16 -DPASSES=-mem2reg
    symptom: syntax for the new pass manager
    names: -passes=
  old-pass-manager: &healthy
    command: cmake -S . -B build -DROUTE=file -DOPT=opt-16 "-DPASSES=-enable-new-pm=0;-mem2reg"
    then: cmake --build build
    expect: pass
  newer-reader:
    <<: *healthy
    command: cmake -S . -B build -DROUTE=file -DOPT=opt-19 -DPASSES=-passes=mem2reg
