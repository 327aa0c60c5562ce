about: >
  The project asks for the old behaviour of a policy that CMake 4 no longer has.
  After https://github.com/steineggerlab/foldseek/issues/463
needs: [cmake-4]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.15 FATAL_ERROR)
    if(POLICY CMP0060)
      cmake_policy(SET CMP0060 OLD)
    endif()
    project(folds C)
    add_executable(folds main.c)
  main.c: |
    int main(void) { return 0; }
cases:
  cmake-4:
    env: &cmake4 {PATH: "$LAB/cmake-4/bin:$PATH"}
    command: cmake -S . -B build
    expect: block
    symptom: Policy CMP0060 may not be set to OLD
    names: CMP0060
  cmake-3:
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  policy-that-cmake-4-keeps:
    setup: sed -i s/CMP0060/CMP0077/ CMakeLists.txt
    env: *cmake4
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
