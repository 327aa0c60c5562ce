about: CMake reads the override file for assembly and Fortran too.
needs:
- debian
cases:
  relative-path-is-settled-by-asm:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE rules.cmake)
        project(app ASM)
        add_subdirectory(s)
      rules.cmake: |
        set(CMAKE_CXX_FLAGS_INIT -std=c++20)
      app.cc: |
        #include <span>
        int main() { return std::span<int>().size(); }
      s/CMakeLists.txt: |
        enable_language(CXX)
        add_executable(app ../app.cc)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  file-of-asm-sets-linker-flags:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE_ASM ${CMAKE_SOURCE_DIR}/rules.cmake)
        project(app ASM CXX)
        add_executable(app app.cc)
        target_compile_options(app PRIVATE -fsanitize=address)
      rules.cmake: |
        set(CMAKE_EXE_LINKER_FLAGS_INIT -fsanitize=address)
      app.cc: |
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  file-sets-a-variable:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE ${CMAKE_CURRENT_SOURCE_DIR}/rules.cmake)
        project(app ASM)
        if(NOT APP_DEFAULTS)
          message(FATAL_ERROR "no defaults")
        endif()
      rules.cmake: |
        set(APP_DEFAULTS ON)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
