about: Only the C++ compiler is switched to clang. With link-time optimization on, the one C file holds gcc's intermediate
  code, which clang's link cannot use. https://github.com/rui314/mold/issues/1479
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.14)
    project(weld C CXX)
    option(WELD_LTO "Link-time optimization" OFF)
    add_executable(weld src/main.cc)
    add_subdirectory(third-party/unmangle)
    if(WELD_LTO)
      set_property(TARGET weld PROPERTY INTERPROCEDURAL_OPTIMIZATION ON)
    endif()
  third-party/unmangle/CMakeLists.txt: |
    target_sources(weld PRIVATE ${CMAKE_CURRENT_SOURCE_DIR}/unmangle.c)
  third-party/unmangle/unmangle.c: |
    int is_mangled(const char* s) { return s[0] == '_' && s[1] == 'Z'; }
  src/main.cc: |
    extern "C" int is_mangled(const char*);
    int main() { return is_mangled("main"); }
cases:
  c-compiler-left-as-gcc:
    command: cmake -S . -B build -G Ninja -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_COMPILER=clang++-14 -DWELD_LTO=ON
    then: cmake --build build && build/weld
    expect: block
    symptom: undefined reference to .is_mangled|plugin needed
    names: (?i)\blto\b|flto|INTERPROCEDURAL|link.time|CMAKE_C_COMPILER
  both-are-clang:
    command: cmake -S . -B build -G Ninja -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_COMPILER=clang++-14 -DWELD_LTO=ON
      -DCMAKE_C_COMPILER=clang-14
    then: cmake --build build && build/weld
    expect: pass
  mixed-without-lto:
    command: cmake -S . -B build -G Ninja -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_COMPILER=clang++-14
    then: cmake --build build && build/weld
    expect: pass
