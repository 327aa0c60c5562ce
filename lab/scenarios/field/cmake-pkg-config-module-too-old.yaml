about: A helper macro asks pkg-config for a minimum version of a library, and the copy first on the search path
  is one patch release behind. https://github.com/swami/swami/issues/67
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(patchbay C)
    include(cmake/Deps.cmake)
    set(BANK_MIN 2.3.8)
    need_module(BANK soundbank-2.0 ${BANK_MIN})
    add_executable(patchbay main.c)
    target_link_libraries(patchbay PRIVATE PkgConfig::BANK)
  cmake/Deps.cmake: |
    find_package(PkgConfig REQUIRED)
    macro(need_module prefix module least)
      pkg_check_modules(${prefix} REQUIRED IMPORTED_TARGET ${module}>=${least})
    endmacro()
  main.c: |
    #include <bank.h>
    int main(void) { return bank_open(); }
setup: |
  for v in 2.3.7 2.3.10; do
    p=$HOME/bank-$v; mkdir -p $p/lib/pkgconfig $p/include
    echo 'int bank_open(void);' > $p/include/bank.h
    echo 'int bank_open(void) { return 0; }' | gcc -shared -fPIC -xc - -o $p/lib/libsoundbank.so
    printf 'Name: soundbank\nDescription: banks\nVersion: %s\nCflags: -I%s/include\nLibs: -L%s/lib -lsoundbank\n' $v $p $p > $p/lib/pkgconfig/soundbank-2.0.pc
  done
cases:
  old-release:
    env:
      PKG_CONFIG_PATH: $HOME/bank-2.3.7/lib/pkgconfig
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: soundbank-2.0.*2\.3\.7
    names: soundbank
  fixed:
    env:
      PKG_CONFIG_PATH: $HOME/bank-2.3.10/lib/pkgconfig
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  new-release-by-prefix-path:
    env:
      PKG_CONFIG_LIBDIR: $HOME/bank-2.3.7/lib/pkgconfig
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/bank-2.3.10
    then: cmake --build build
    expect: pass
