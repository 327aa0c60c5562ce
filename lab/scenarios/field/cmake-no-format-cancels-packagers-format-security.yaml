about: >
  The packager's flags hold -Wformat -Werror=format-security. A bundled toolkit probes and adds
  -Wno-format after them, and GCC makes the now ignored option an error.
  https://github.com/gogglesmm/gogglesmm/issues/105
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(tunebox CXX)
    add_subdirectory(widgets)
    add_executable(tunebox src/main.cpp)
    target_link_libraries(tunebox PRIVATE widgets)
  widgets/CMakeLists.txt: |
    include(CheckCXXCompilerFlag)
    macro(widget_flag flag result)
      check_cxx_compiler_flag(${flag} ${result})
      if(${result})
        add_compile_options(${flag})
      endif()
    endmacro()
    include(Warnings.cmake)
    add_library(widgets STATIC window.cpp)
  widgets/Warnings.cmake: |
    widget_flag(-Wall HAS_WALL)
    check_cxx_compiler_flag(-Wformat HAS_WFORMAT)
    if(HAS_WFORMAT)
      add_compile_options(-Wno-format)
    endif()
  widgets/window.cpp: |
    int show_window() { return 0; }
  src/main.cpp: |
    int show_window();
    int main() { return show_window(); }
cases:
  hardened-gcc:
    env: {CXXFLAGS: -O2 -pipe -fno-plt -Wformat -Werror=format-security}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: Wformat-security. ignored without
    names: format-security|Wno-format
  fixed:
    files:
      widgets/Warnings.cmake: |
        widget_flag(-Wall HAS_WALL)
        widget_flag(-Wformat HAS_WFORMAT)
    env: {CXXFLAGS: -O2 -pipe -fno-plt -Wformat -Werror=format-security}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  hardened-clang:
    env: {CXX: clang++-14, CXXFLAGS: -O2 -pipe -fno-plt -Wformat -Werror=format-security}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
