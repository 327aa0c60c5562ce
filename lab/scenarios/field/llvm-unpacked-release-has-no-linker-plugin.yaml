about: >
  The project's clang settings turn on -flto in release builds. The clang on PATH is an unpacked
  release that ships no LLVMgold.so, which the system linker needs in order to read bitcode.
  https://github.com/DMTF/libspdm/issues/370
needs: [debian]
setup: |
  set -e
  p=$PROJECT/downloads/clang-release; mkdir -p $p/bin $p/lib
  cp -L /usr/lib/llvm-14/bin/clang $p/bin/clang-14; ln -s clang-14 $p/bin/clang
  for tool in llvm-ar llvm-ranlib ld.lld; do ln -s /usr/lib/llvm-14/bin/$tool $p/bin/; done
  ln -s /usr/lib/llvm-14/lib/clang $p/lib/clang
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    set(TOOLCHAIN GCC CACHE STRING "GCC or CLANG")
    set(TARGET Debug CACHE STRING "Debug or Release")
    if(TOOLCHAIN STREQUAL "CLANG")
      set(CMAKE_C_COMPILER clang)
    endif()
    project(attest C)
    include(cmake/Flags.cmake)
    add_subdirectory(library)
    add_subdirectory(unit_test)
  cmake/Flags.cmake: |
    add_compile_options(-std=c99 -Wall -fno-common -ffunction-sections)
    string(TOLOWER "${TARGET}" flavour)
    if(TOOLCHAIN STREQUAL "CLANG" AND flavour STREQUAL "release")
      add_compile_options(-Oz -flto)
      string(APPEND CMAKE_EXE_LINKER_FLAGS " -flto")
    endif()
  library/CMakeLists.txt: |
    add_library(requester STATIC requester.c)
  library/requester.c: |
    int request_version(void) { return 0x12; }
  unit_test/CMakeLists.txt: |
    add_executable(test_requester test_requester.c)
    target_link_libraries(test_requester requester)
  unit_test/test_requester.c: |
    int request_version(void);
    int main(void) { return request_version() != 0x12; }
cases:
  release-with-the-system-linker:
    env: {PATH: "$PROJECT/downloads/clang-release/bin:$PATH"}
    command: &cmd cmake -S . -B build -DTOOLCHAIN=CLANG -DTARGET=Release
    then: &run cmake --build build && build/unit_test/test_requester
    expect: block
    symptom: "LLVMgold\\.so: error loading plugin"
    names: (?i)LLVMgold|plugin|-flto|\blld\b
  release-with-lld:
    env: {PATH: "$PROJECT/downloads/clang-release/bin:$PATH", LDFLAGS: -fuse-ld=lld}
    command: *cmd
    then: *run
    expect: pass
  distribution-clang:
    env: {PATH: "/usr/lib/llvm-14/bin:$PATH"}
    command: *cmd
    then: *run
    expect: pass
