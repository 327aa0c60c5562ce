about: The ld in a -B folder is not the linker that its name suggests, or not the one that runs.
needs:
- debian
cases:
  script-named-ld-runs-lld:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.21)
        project(demo C)
        add_executable(app main.c)
        target_link_options(app PRIVATE -B${CMAKE_SOURCE_DIR}/tc)
        target_link_libraries(app ${CMAKE_SOURCE_DIR}/pre/libq.a)
      main.c: |
        int lib(void);
        int main(void) { return lib(); }
      lib.c: |
        int lib(void) { return 0; }
    setup: mkdir -p pre tc && gcc -c lib.c && ar rcS pre/libq.a lib.o && printf '#!/bin/sh\nexec ld.lld-14 "$@"\n' > tc/ld
      && chmod +x tc/ld
    command: cmake -S . -B build
    then: cmake --build build && LD_LIBRARY_PATH=dep build/app
    expect: pass
  earlier-long-prefix-option-wins:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.21)
        project(demo C)
        add_executable(app main.c)
        target_compile_options(app PRIVATE -flto)
        target_link_options(app PRIVATE -flto)
        target_link_options(app PRIVATE -B${CMAKE_SOURCE_DIR}/tc)
      main.c: |
        int main(void) { return 0; }
    setup: mkdir tc; ln -s /usr/bin/ld.lld-14 tc/ld
    env:
      CC: clang-16
      LDFLAGS: --prefix=/usr/bin
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
