about: A staged support library holds ThinLTO bitcode. Its consumer is linked by GNU ld without LTO, which cannot read the
  members. https://github.com/kraj/meta-clang/issues/708
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(offload C)
    find_library(SUPPORT_LIB support REQUIRED)
    add_executable(offload-info info.c)
    target_link_libraries(offload-info ${SUPPORT_LIB})
  info.c: |
    int devices(void);
    int main(void) { return devices(); }
  vendor/support.c: |
    int devices(void) { return 0; }
cases:
  bitcode-members:
    setup: |
      mkdir -p sysroot/lib
      clang-14 -O2 -flto=thin -fPIC -c vendor/support.c -o s.o
      llvm-ar-14 rcs sysroot/lib/libsupport.a s.o
      rm -r s.o vendor
    env:
      CC: clang-14
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/sysroot
    then: cmake --build build && build/offload-info
    expect: block
    symptom: file format not recognized
    names: bitcode|LTO|LLVM IR
  library-without-lto:
    setup: |
      mkdir -p sysroot/lib
      clang-14 -O2  -fPIC -c vendor/support.c -o s.o
      llvm-ar-14 rcs sysroot/lib/libsupport.a s.o
      rm -r s.o vendor
    env:
      CC: clang-14
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/sysroot
    then: cmake --build build && build/offload-info
    expect: pass
  linked-by-lld:
    setup: |
      mkdir -p sysroot/lib
      clang-14 -O2 -flto=thin -fPIC -c vendor/support.c -o s.o
      llvm-ar-14 rcs sysroot/lib/libsupport.a s.o
      rm -r s.o vendor
    env:
      CC: clang-14
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/sysroot -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=lld
    then: cmake --build build && build/offload-info
    expect: pass
