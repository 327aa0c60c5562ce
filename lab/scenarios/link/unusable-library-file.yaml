about: >
  A file with a library's name is something that this link cannot use.
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(player C)
    find_library(CODEC_LIBRARY codec PATHS ${PROJECT_SOURCE_DIR}/lib NO_DEFAULT_PATH)
    add_executable(player main.c)
    target_link_libraries(player PRIVATE ${CODEC_LIBRARY} ${ALSO})
  main.c: |
    int codec_open(void);
    int main(void) { return codec_open(); }
  codec.c: |
    int codec_frames;
    int codec_open(void) { return codec_frames; }
  codec.cc: |
    extern "C" int codec_open() { int* volatile frames = new int(); return *frames; }
  wrapper.c: |
    int usb_open(void);
    int codec_open(void) { return usb_open(); }
setup: mkdir lib
cases:
  shared: &healthy
    setup: &shared cc -shared -fPIC codec.c -Wl,-soname,libcodec.so -o lib/libcodec.so
    command: cmake -S . -B build
    then: cmake --build build && build/player
    expect: pass
  lfs-pointer: &broken
    setup: printf 'version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 15000\n' > lib/libcodec.so
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: treating as linker script
    names: libcodec
  link-checked-out-as-text:
    <<: *broken
    setup: cc -shared -fPIC codec.c -o lib/libcodec.so.1 && printf libcodec.so.1 > lib/libcodec.so
  still-compressed:
    <<: *broken
    setup: cc -c codec.c && gzip -c codec.o > lib/libcodec.a
    symptom: file format not recognized
  linker-script:
    <<: *healthy
    setup: cc -c codec.c && ar rcs lib/libcodec-2.a codec.o && echo '/* shim */ GROUP(libcodec-2.a -lm)' > lib/libcodec.so
  archive-for-macos:
    <<: *broken
    setup: clang-14 --target=x86_64-apple-macos11 -c codec.c && llvm-ar-14 --format=darwin rcs lib/libcodec.a codec.o
    symptom: libcodec\.a|codec_open
  archive-without-index:
    <<: *broken
    setup: &unindexed cc -c codec.c && ar rcS lib/libcodec.a codec.o
    symptom: archive has no index
  archive-without-index-taken-whole:
    <<: *healthy
    setup: *unindexed
    command: cmake -S . -B build "-DCODEC_LIBRARY:STRING=-Wl,--whole-archive;$PROJECT/lib/libcodec.a;-Wl,--no-whole-archive"
  thin-archive:
    <<: *healthy
    setup: cc -c codec.c && ar rcsT lib/libcodec.a codec.o
  shared-in-a-static-link:
    <<: *broken
    setup: *shared
    env: {LDFLAGS: -static}
    symptom: attempted static link of dynamic object
  archive-in-a-static-link:
    <<: *healthy
    setup: cc -c codec.c && ar rcs lib/libcodec.a codec.o
    env: {LDFLAGS: -static}
  only-libgcc-is-static:
    <<: *healthy
    env: {LDFLAGS: -static-libgcc}
  absolute-addresses-in-a-pie:
    <<: *broken
    setup: &absolute |
      echo 'const char* codec_name(void) { return "x"; }' >> codec.c
      cc -fno-pic -c codec.c && ar rcs lib/libcodec.a codec.o
    symptom: can not be used when making a PIE object
  absolute-addresses-without-pie:
    <<: *healthy
    setup: *absolute
    env: {LDFLAGS: -no-pie}
  absolute-addresses-in-a-member-that-is-not-needed:
    <<: *healthy
    setup: |
      echo 'const char* codec_name(void) { return "x"; }' | cc -fno-pic -xc -c - -o name.o
      cc -c codec.c && ar rcs lib/libcodec.a codec.o name.o
  cxx-archive:
    <<: *broken
    setup: &cxx c++ -c codec.cc && ar rcs lib/libcodec.a codec.o
    symptom: undefined reference to .operator new
  cxx-archive-with-its-runtime:
    <<: *healthy
    setup: *cxx
    command: cmake -S . -B build -DALSO=stdc++
  cxx-member-is-not-needed:
    <<: *healthy
    setup: c++ -c -Dcodec_open=codec_other codec.cc -o other.o && cc -c codec.c && ar rcs lib/libcodec.a codec.o other.o
  bitcode-archive:
    <<: *broken
    setup: &bitcode clang-16 -flto -c codec.c && llvm-ar-16 rcs lib/libcodec.a codec.o
    symptom: file format not recognized
  bitcode-archive-and-an-older-lld:
    <<: *broken
    setup: *bitcode
    env: {CC: clang-14, LDFLAGS: -fuse-ld=lld}
    symptom: "Producer: 'LLVM16"
  bitcode-archive-and-its-clang:
    <<: *healthy
    setup: *bitcode
    env: {CC: clang-16, CFLAGS: -flto}
  older-bitcode-and-lld-without-lto:
    <<: *healthy
    setup: clang-14 -flto -c codec.c && llvm-ar-14 rcs lib/libcodec.a codec.o
    env: {CC: clang-16, LDFLAGS: -fuse-ld=lld-14}
  gcc-bytecode-and-clang:
    <<: *broken
    setup: gcc -flto -c codec.c && gcc-ar rcs lib/libcodec.a codec.o
    env: {CC: clang-14}
    symptom: plugin needed|undefined reference to .codec_open
  needs-a-library-that-is-absent:
    <<: *broken
    setup: &needs |
      mkdir ~/usb && echo 'int usb_open(void) { return 0; }' | cc -xc -shared -fPIC - -Wl,-soname,libusbx.so.3 -o ~/usb/libusbx.so.3
      cc -shared -fPIC wrapper.c ~/usb/libusbx.so.3 -Wl,-soname,libcodec.so -o lib/libcodec.so
    symptom: libusbx\.so\.3, needed by
    names: libusbx
  needed-library-is-on-the-loader-path:
    <<: *healthy
    setup: *needs
    env: {LD_LIBRARY_PATH: $HOME/usb}
  needed-library-is-on-its-run-path:
    <<: *healthy
    setup: |
      mkdir lib/usb && echo 'int usb_open(void) { return 0; }' | cc -xc -shared -fPIC - -Wl,-soname,libusbx.so.3 -o lib/usb/libusbx.so.3
      cc -shared -fPIC wrapper.c lib/usb/libusbx.so.3 -Wl,-soname,libcodec.so,-rpath,'$ORIGIN/usb' -o lib/libcodec.so
