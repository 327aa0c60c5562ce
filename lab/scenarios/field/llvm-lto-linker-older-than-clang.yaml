about: The library is built with LTO by a new Clang, and the linker, from an older LLVM, cannot read its bitcode. (The report
  had Apple's linker; here it is lld 14.) https://github.com/mratsim/constantine/issues/404
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(crypto LANGUAGES C)
    option(CTT_LTO "Link-time optimisation" ON)
    function(release_options target)
      target_compile_options(${target} PRIVATE -O2)
      if(CTT_LTO)
        target_compile_options(${target} PRIVATE -flto=thin)
        target_link_options(${target} PRIVATE -flto=thin)
      endif()
    endfunction()
    add_library(crypto SHARED src/pairing.c)
    release_options(crypto)
  src/pairing.c: |
    int miller_loop(const int* p) { return *p + 1; }
setup: |
  mkdir ~/bin
  ln -s "$(command -v ld.lld-14)" ~/bin/ld.lld
cases:
  clang-19-lld-14:
    env:
      PATH: $HOME/bin:$PATH
      CC: clang-19
      LDFLAGS: -fuse-ld=lld
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: 'Producer: ''LLVM19.*Reader: ''LLVM 14'
    names: lld.*(14|older)|bitcode|\bLTO\b
  fixed:
    env:
      PATH: $HOME/bin:$PATH
      CC: clang-14
      LDFLAGS: -fuse-ld=lld
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  old-linker-without-lto:
    env:
      PATH: $HOME/bin:$PATH
      CC: clang-19
      LDFLAGS: -fuse-ld=lld
    command: cmake -S . -B build -DCTT_LTO=OFF
    then: cmake --build build
    expect: pass
