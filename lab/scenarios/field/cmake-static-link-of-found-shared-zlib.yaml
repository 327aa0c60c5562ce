about: The project links its program with -static by default, while FindZLIB returns the shared library. https://github.com/philres/ngmlr/issues/5
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(mapper LANGUAGES C)
    option(STATIC "Link statically" ON)
    find_package(ZLIB REQUIRED)
    add_executable(app main.c)
    target_link_libraries(app PRIVATE ZLIB::ZLIB)
    if(STATIC)
      set_target_properties(app PROPERTIES LINK_FLAGS -static)
    endif()
  main.c: |
    #include <zlib.h>
    int main(void) { return !zlibVersion(); }
cases:
  default:
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: block
    symptom: attempted static link of dynamic object
    names: static
  dynamic:
    command: cmake -S . -B build -DSTATIC=OFF
    then: cmake --build build && build/app
    expect: pass
  archive-preferred:
    command: cmake -S . -B build -DZLIB_USE_STATIC_LIBS=ON
    then: cmake --build build && build/app
    expect: pass
