about: A prebuilt shared library needs an old soname of a TLS library, which the machine does not have. https://github.com/paullouisageneau/libdatachannel/issues/1312
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(capture LANGUAGES C)
    set(LIBS ${PROJECT_SOURCE_DIR}/libs)
    add_executable(app main.c)
    target_link_libraries(app PRIVATE ${LIBS}/libchannel.so.0)
  main.c: |
    int answer(void);
    int main(void) { return answer() - 42; }
  tls.c: |
    int tls_open(void) { return 42; }
  ch.c: |
    int tls_open(void);
    int answer(void) { return tls_open(); }
setup: |
  mkdir libs
  gcc -shared -fPIC tls.c -Wl,-soname,libtlsx.so.1.1 -o libs/libtlsx.so.1.1
  gcc -shared -fPIC ch.c libs/libtlsx.so.1.1 -Wl,-soname,libchannel.so.0 -Wl,-rpath,'$ORIGIN' -o libs/libchannel.so.0
  rm tls.c ch.c
cases:
  soname-absent:
    command: cmake -S . -B build
    setup: |
      rm libs/libtlsx.so.1.1
    then: cmake --build build && build/app
    expect: block
    symptom: libtlsx\.so\.1\.1, needed by
    names: libtlsx
  shipped-beside-it:
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  on-ld-library-path:
    command: cmake -S . -B build
    setup: |
      mkdir compat
      mv libs/libtlsx.so.1.1 compat
    env:
      LD_LIBRARY_PATH: $PROJECT/compat
    then: cmake --build build && build/app
    expect: pass
