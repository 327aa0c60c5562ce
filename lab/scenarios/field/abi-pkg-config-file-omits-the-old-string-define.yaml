about: An installed toolkit was compiled with the old std::string, but its pkg-config file does not pass the define on, so a small application
  cannot link a constructor. The report's g++ line is put into CMake here. https://github.com/nilstate/icey/issues/183
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(hello_stream CXX)
    set(CMAKE_CXX_STANDARD 14)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(MEDIAKIT REQUIRED mediakit)
    include_directories(${MEDIAKIT_INCLUDE_DIRS})
    link_directories(${MEDIAKIT_LIBRARY_DIRS})
    add_executable(hello main.cc)
    target_compile_options(hello PRIVATE ${MEDIAKIT_CFLAGS_OTHER})
    target_link_libraries(hello ${MEDIAKIT_LIBRARIES})
  main.cc: |
    #include <mediakit/log.h>
    int main() { mk::Console console("debug"); return console.width == 5 ? 0 : 1; }
  prefix/include/mediakit/log.h: |
    #include <string>
    namespace mk { struct Console { explicit Console(std::string name); int width; }; }
  prefix/lib/pkgconfig/mediakit.pc: |
    prefix=${pcfiledir}/../..
    Name: mediakit
    Description: Media toolkit
    Version: 1.1
    Cflags: -I${prefix}/include
    Libs: -L${prefix}/lib -lmk_base
cases:
  define-not-passed-on:
    env:
      PKG_CONFIG_PATH: $PROJECT/prefix/lib/pkgconfig
    setup: |
      printf '#include <mediakit/log.h>\nmk::Console::Console(std::string name) : width(name.size()) {}\n' |
        g++ -x c++ -D_GLIBCXX_USE_CXX11_ABI=0 -Iprefix/include -c - -o log.o
      ar rcs prefix/lib/libmk_base.a log.o && rm log.o
    command: cmake -S . -B build
    then: cmake --build build && build/hello
    expect: block
    symptom: undefined reference to .mk::Console::Console\(std::__cxx11
    names: (?i)_GLIBCXX_USE_CXX11_ABI|string ABI|cxx11|old ABI
  define-in-the-pc-file:
    env:
      PKG_CONFIG_PATH: $PROJECT/prefix/lib/pkgconfig
    files:
      prefix/lib/pkgconfig/mediakit.pc: |
        prefix=${pcfiledir}/../..
        Name: mediakit
        Description: Media toolkit
        Version: 1.1
        Cflags: -D_GLIBCXX_USE_CXX11_ABI=0 -I${prefix}/include
        Libs: -L${prefix}/lib -lmk_base
    setup: |
      printf '#include <mediakit/log.h>\nmk::Console::Console(std::string name) : width(name.size()) {}\n' |
        g++ -x c++ -D_GLIBCXX_USE_CXX11_ABI=0 -Iprefix/include -c - -o log.o
      ar rcs prefix/lib/libmk_base.a log.o && rm log.o
    command: cmake -S . -B build
    then: cmake --build build && build/hello
    expect: pass
  toolkit-built-with-new-strings:
    env:
      PKG_CONFIG_PATH: $PROJECT/prefix/lib/pkgconfig
    setup: |
      printf '#include <mediakit/log.h>\nmk::Console::Console(std::string name) : width(name.size()) {}\n' |
        g++ -x c++ -Iprefix/include -c - -o log.o
      ar rcs prefix/lib/libmk_base.a log.o && rm log.o
    command: cmake -S . -B build
    then: cmake --build build && build/hello
    expect: pass
