about: CXX is a wrapper script that sets the old ABI; the new-ABI library comes as -L and -l from pkg-config.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.21)
    project(chat CXX)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(TOK REQUIRED tok)
    add_executable(chat main.cc)
    target_compile_options(chat PRIVATE ${TOK_CFLAGS})
    target_link_libraries(chat PRIVATE ${TOK_LDFLAGS})
  tools/wheel-c++: |
    #!/bin/sh
    exec g++ -D_GLIBCXX_USE_CXX11_ABI=0 "$@"
  sdk/lib/pkgconfig/tok.pc: |
    prefix=${pcfiledir}/../..
    Name: tok
    Description: tokenizer
    Version: 1
    Cflags: -I${prefix}/include
    Libs: -L${prefix}/lib -ltok
  sdk/include/tok.h: |
    #include <string>
    int count_tokens(const std::string& text);
  main.cc: |
    #include <tok.h>
    int main() { return count_tokens(""); }
setup: |
  mkdir -p sdk/lib
  printf '#include <tok.h>\nint count_tokens(const std::string& t) { return t.size(); }\n' > ~/tok.cc
  g++ -O2 -shared -fPIC -Isdk/include ~/tok.cc -o sdk/lib/libtok.so
  chmod +x tools/wheel-c++
cases:
  wrapper-sets-old:
    env:
      CXX: $PROJECT/tools/wheel-c++
      PKG_CONFIG_PATH: $PROJECT/sdk/lib/pkgconfig
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .count_tokens
    names: (?i)CXX11_ABI|string ABI
  wrapper-sets-new:
    env:
      CXX: $PROJECT/tools/wheel-c++
      PKG_CONFIG_PATH: $PROJECT/sdk/lib/pkgconfig
    files:
      tools/wheel-c++: |
        #!/bin/sh
        exec g++ -D_GLIBCXX_USE_CXX11_ABI=1 "$@"
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  package-cflags-undo-it:
    env:
      CXX: $PROJECT/tools/wheel-c++
      PKG_CONFIG_PATH: $PROJECT/sdk/lib/pkgconfig
    files:
      sdk/lib/pkgconfig/tok.pc: |
        prefix=${pcfiledir}/../..
        Name: tok
        Description: tokenizer
        Version: 1
        Cflags: -U_GLIBCXX_USE_CXX11_ABI -I${prefix}/include
        Libs: -L${prefix}/lib -ltok
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
