about: >
  A link option is meant for another linker, or instruments the objects without reaching the link.
  Everything compiles, and the link fails.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(pack C)
    set(PACK_LINK "" CACHE STRING "Link options")
    set(PACK_COMPILE "" CACHE STRING "Compile options")
    add_executable(pack main.c)
    target_compile_options(pack PRIVATE ${PACK_COMPILE})
    target_link_options(pack PRIVATE ${PACK_LINK})
  main.c: |
    int main(int argc, char **argv) {
      int sum = 0;
    #pragma omp parallel for reduction(+ : sum)
      for (int i = 0; i < argc; i++) sum += i;
      return sum;
    }
cases:
  option-of-gold: &broken
    command: cmake -S . -B build -DPACK_LINK=LINKER:--icf=all
    then: cmake --build build
    expect: block
    symptom: unrecognized option .--icf=all
    names: icf
  option-of-apples-linker:
    <<: *broken
    command: cmake -S . -B build -DPACK_LINK=-Wl,-no_compact_unwind
    symptom: no_compact_unwind
    names: no_compact_unwind
  coverage-is-not-linked:
    <<: *broken
    command: cmake -S . -B build -DPACK_COMPILE=--coverage
    symptom: undefined reference to .__gcov_
    names: coverage
  openmp-is-not-linked:
    <<: *broken
    command: cmake -S . -B build -DPACK_COMPILE=-fopenmp
    expect: warn
    may_block: true
    symptom: undefined reference to .GOMP_parallel
    names: openmp
  fixed: &healthy
    command: cmake -S . -B build "-DPACK_LINK=-fuse-ld=gold;LINKER:--icf=all"
    then: cmake --build build && build/pack
    expect: pass
  unknown-z-keyword-is-only-a-warning:
    <<: *healthy
    command: cmake -S . -B build -DPACK_LINK=-Wl,-z,nosuchkeyword
  coverage-runtime-is-named:
    <<: *healthy
    setup: echo 'target_link_libraries(pack PRIVATE gcov)' >> CMakeLists.txt
    command: cmake -S . -B build -DPACK_COMPILE=--coverage
