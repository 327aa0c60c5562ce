about: check_ipo_supported() stops the configure under the old CMP0069, and where LTO does not link and it has no RESULT.
needs: [debian]
files:
  main.c: |
    int main(void) { return 0; }
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(tool C)
    include(CheckIPOSupported)
    add_subdirectory(src)
  src/CMakeLists.txt: |
    check_ipo_supported()
    add_executable(tool ../main.c)
cases:
  old-policy:
    setup: sed -i s/3.16/3.5/ CMakeLists.txt
    command: cmake -S . -B build
    expect: block
    symptom: Policy CMP0069 is not set
    names: CMP0069
  new-policy:
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  old-policy-only-at-the-call:
    setup: sed -i '1i cmake_minimum_required(VERSION 3.5)' src/CMakeLists.txt
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  new-policy-only-at-the-call:
    setup: sed -i s/3.16/3.5/ CMakeLists.txt; sed -i '1i cmake_minimum_required(VERSION 3.16)' src/CMakeLists.txt
    command: cmake -S . -B build
    expect: block
    symptom: Policy CMP0069 is not set
    names: CMP0069
  no-linker-plugin:
    setup: &unpacked |
      mkdir -p ~/clang/bin ~/clang/lib
      cp -L /usr/lib/llvm-14/bin/clang ~/clang/bin
      ln -s /usr/lib/llvm-14/bin/llvm-{ar,ranlib} ~/clang/bin
      ln -s /usr/lib/llvm-14/lib/clang ~/clang/lib
    env: {CC: $HOME/clang/bin/clang}
    command: cmake -S . -B build
    expect: block
    symptom: IPO is not supported
    names: LTO
  no-linker-plugin-and-a-result:
    setup: *unpacked
    files:
      src/CMakeLists.txt: |
        check_ipo_supported(RESULT works)
        add_executable(tool ../main.c)
        set_target_properties(tool PROPERTIES INTERPROCEDURAL_OPTIMIZATION ${works})
    env: {CC: $HOME/clang/bin/clang}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
