about: The project sets CMP0026 to OLD inside if(POLICY). CMake 4 still knows the policy but no longer has the old behaviour. https://github.com/facebook/hermes/issues/1668
needs:
- debian
- cmake-4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13.0)
    if (POLICY CMP0026)
      cmake_policy(SET CMP0026 OLD)
    endif()
    project(scriptvm VERSION 0.12.0 LANGUAGES C CXX)
    add_subdirectory(tools/vm)
  tools/vm/CMakeLists.txt: |
    add_executable(vm vm.cpp)
  tools/vm/vm.cpp: |
    int main() { return 0; }
cases:
  cmake-4:
    env:
      PATH: $LAB/cmake-4/bin:$PATH
    command: cmake -S . -B build -G Ninja
    then: cmake --build build -j1 && build/tools/vm/vm
    expect: block
    symptom: CMP0026 may not be set to OLD
    names: CMP0026
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.13.0)
        project(scriptvm VERSION 0.12.0 LANGUAGES C CXX)
        add_subdirectory(tools/vm)
    env:
      PATH: $LAB/cmake-4/bin:$PATH
    command: cmake -S . -B build -G Ninja
    then: cmake --build build -j1 && build/tools/vm/vm
    expect: pass
  cmake-3:
    command: cmake -S . -B build -G Ninja
    then: cmake --build build -j1 && build/tools/vm/vm
    expect: pass
