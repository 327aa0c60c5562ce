about: A rolling distribution moved to CMake 4, which refuses a project that declares a minimum below 3.5. https://github.com/shdown/luastatus/issues/74
needs:
- cmake-4
files:
  CMakeLists.txt: |
    cmake_minimum_required (VERSION 3.1.3)
    project (statusline C)
    set (CMAKE_C_STANDARD 99)
    add_subdirectory (daemon)
  daemon/CMakeLists.txt: |
    file (GLOB sources "*.c")
    add_executable (statusline ${sources})
  daemon/main.c: |
    int main(void) { return 0; }
cases:
  too-old:
    env:
      PATH: $LAB/cmake-4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: Compatibility with CMake < 3.5 has been removed
    names: 3\.5|cmake_minimum_required|POLICY_VERSION_MINIMUM
  fixed:
    env:
      PATH: $LAB/cmake-4/bin:$PATH
    files:
      CMakeLists.txt: |
        cmake_minimum_required (VERSION 3.10)
        project (statusline C)
        set (CMAKE_C_STANDARD 99)
        add_subdirectory (daemon)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  policy-minimum-given:
    env:
      PATH: $LAB/cmake-4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_POLICY_VERSION_MINIMUM=3.5
    then: cmake --build build
    expect: pass
