about: LDFLAGS selects lld 14 while clang is 16, and the project uses ThinLTO in release builds. https://github.com/PF4Public/gentoo-overlay/issues/88
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(gen LANGUAGES C)
    include(cmake/Lto.cmake)
    add_executable(app main.c a.c)
    use_lto(app)
  cmake/Lto.cmake: |
    function(use_lto target)
      set(flag "$<$<AND:$<C_COMPILER_ID:Clang>,$<CONFIG:Release>>:-flto=thin>")
      target_compile_options(${target} PRIVATE ${flag})
      target_link_options(${target} PRIVATE ${flag})
    endfunction()
  main.c: |
    int answer(void);
    int main(void) { return answer() - 42; }
  a.c: |
    int answer(void) { return 42; }
cases:
  release:
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    env:
      CC: clang-16
      LDFLAGS: -fuse-ld=lld-14
    then: cmake --build build && build/app
    expect: block
    symptom: 'Producer: ''LLVM16'
    names: lld
  clang-14:
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    env:
      CC: clang-14
      LDFLAGS: -fuse-ld=lld-14
    then: cmake --build build && build/app
    expect: pass
  no-lto-in-this-type:
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=RelWithDebInfo
    env:
      CC: clang-16
      LDFLAGS: -fuse-ld=lld-14
    then: cmake --build build && build/app
    expect: pass
