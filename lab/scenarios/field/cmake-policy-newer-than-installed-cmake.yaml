about: The project sets CMP0135 without a guard, although its stated minimum and the installed CMake are older than that policy.
  https://github.com/riscv/sail-riscv/issues/947
needs:
- cmake-3.16
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(model LANGUAGES C)
    # Extracted archives get the time of extraction.
    cmake_policy(SET CMP0135 NEW)
    add_subdirectory(emulator)
  emulator/CMakeLists.txt: |
    add_executable(sim main.c)
  emulator/main.c: |
    int main() { return 0; }
cases:
  old-cmake:
    env:
      PATH: $LAB/cmake-3.16/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build -j1
    expect: block
    symptom: Policy "CMP0135" is not known
    names: CMP0135
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(model LANGUAGES C)
        # Extracted archives get the time of extraction.
        if(POLICY CMP0135)
          cmake_policy(SET CMP0135 NEW)
        endif()
        add_subdirectory(emulator)
    env:
      PATH: $LAB/cmake-3.16/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build -j1
    expect: pass
  policy-default-variable:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(model LANGUAGES C)
        # Extracted archives get the time of extraction.
        set(CMAKE_POLICY_DEFAULT_CMP0135 NEW)
        add_subdirectory(emulator)
    env:
      PATH: $LAB/cmake-3.16/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build -j1
    expect: pass
