about: Something that a configured folder relies on has gone, or is given too late.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(p C)
    include(part.cmake)
  main.c: |
    int main(void) { return 0; }
  lib.c: |
    int f(void) { return 0; }
cases:
  globbed-source-is-gone:
    files:
      part.cmake: |
        file(GLOB s *.c)
        add_executable(app ${s})
    setup: cmake -S . -B build; rm lib.c
    command: cmake --build build
    then: 'true'
    expect: block
    symptom: No rule to make target
    names: lib.c
  globbed-source-is-gone-under-ninja:
    files:
      part.cmake: |
        file(GLOB s *.c)
        add_executable(app ${s})
    setup: cmake -S . -B build -GNinja; rm lib.c
    command: cmake --build build
    then: 'true'
    expect: block
    symptom: missing and no known rule
    names: lib.c
  glob-runs-again:
    files:
      part.cmake: |
        file(GLOB s CONFIGURE_DEPENDS *.c)
        add_executable(app ${s})
    setup: cmake -S . -B build; rm lib.c
    command: cmake --build build
    then: 'true'
    expect: pass
  another-change-configures-again:
    files:
      part.cmake: |
        configure_file(t.in t)
        file(GLOB s *.c)
        add_executable(app ${s})
    setup: touch t.in; cmake -S . -B build; rm lib.c; sleep 1; touch t.in
    command: cmake --build build
    then: 'true'
    expect: pass
  source-of-an-unbuilt-target-is-gone:
    files:
      part.cmake: |
        add_executable(app main.c)
        add_library(l EXCLUDE_FROM_ALL lib.c)
    setup: cmake -S . -B build; rm lib.c
    command: cmake --build build
    then: 'true'
    expect: pass
  package-is-gone:
    files:
      part.cmake: |
        add_executable(app main.c)
        find_package(Quill REQUIRED)
        target_link_libraries(app Quill::quill)
      cfg.in: |
        add_library(Quill::quill STATIC IMPORTED)
        set_target_properties(Quill::quill PROPERTIES IMPORTED_LOCATION ${CMAKE_CURRENT_LIST_DIR}/../../libquill.a)
      v.cmake: |
        include(CMakePackageConfigHelpers)
        write_basic_package_version_file(${D}/QuillConfigVersion.cmake VERSION 2.1.0 COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
    setup: mkdir -p ../q/lib/cmake/Quill ../q/include ../q/lib; cp cfg.in ../q/lib/cmake/Quill/QuillConfig.cmake; cmake -DD=../q/lib/cmake/Quill
      -P v.cmake; cc -c lib.c; ar rc ../q/lib/libquill.a lib.o; cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/../q; rm
      -r ../q
    command: cmake --build build
    then: 'true'
    expect: block
    symptom: provided by
    names: Quill
  package-is-found-elsewhere:
    files:
      part.cmake: |
        add_executable(app main.c)
        find_package(Quill REQUIRED)
        target_link_libraries(app Quill::quill)
      cfg.in: |
        add_library(Quill::quill STATIC IMPORTED)
        set_target_properties(Quill::quill PROPERTIES IMPORTED_LOCATION ${CMAKE_CURRENT_LIST_DIR}/../../libquill.a)
      v.cmake: |
        include(CMakePackageConfigHelpers)
        write_basic_package_version_file(${D}/QuillConfigVersion.cmake VERSION 2.1.0 COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
    setup: mkdir -p ../q/lib/cmake/Quill ../q/include ../q/lib; cp cfg.in ../q/lib/cmake/Quill/QuillConfig.cmake; cmake -DD=../q/lib/cmake/Quill
      -P v.cmake; cc -c lib.c; ar rc ../q/lib/libquill.a lib.o; cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/../q; mv
      ../q ../r
    env:
      CMAKE_PREFIX_PATH: $PROJECT/../r
    command: cmake --build build
    then: 'true'
    expect: pass
  tree-was-moved:
    files:
      part.cmake: |+
        add_executable(app main.c)

    setup: mkdir ../old; cp * ../old; cmake -S ../old -B ../old/build; mv ../old/build build; rm -r ../old
    command: cmake --build build
    then: 'true'
    expect: block
    symptom: does not exist
    names: made for|moved|different
  cmake-is-gone:
    files:
      part.cmake: |+
        add_executable(app main.c)

    setup: mkdir -p ../cm/bin ../cm/share; cp /usr/bin/cmake ../cm/bin; ln -s /usr/share/cmake-3.25 ../cm/share/; ../cm/bin/cmake
      -S . -B build; rm -r ../cm
    command: cmake --build build
    then: 'true'
    expect: block
    symptom: No such file
    names: cmake
  ninja-is-gone:
    files:
      part.cmake: |+
        add_executable(app main.c)

    setup: cp /usr/bin/ninja ..; cmake -S . -B build -GNinja -DCMAKE_MAKE_PROGRAM=$PROJECT/../ninja; rm ../ninja
    command: cmake --build build
    then: 'true'
    expect: block
    symptom: No such file
    names: ninja
  toolchain-file-comes-too-late:
    files:
      part.cmake: |+
        add_executable(app main.c)

    setup: cmake -S . -B build; echo 'set(CMAKE_C_COMPILER clang-16)' > t.cmake
    command: cmake -S . -B build -DCMAKE_TOOLCHAIN_FILE=t.cmake
    then: cmake --build build
    expect: warn
    symptom: CMAKE_TOOLCHAIN_FILE
    names: toolchain
  toolchain-file-with-a-new-cache:
    files:
      part.cmake: |+
        add_executable(app main.c)

    setup: touch t.cmake; cmake -S . -B build
    command: cmake -S . -B build --toolchain t.cmake --fresh
    then: cmake --build build
    expect: pass
