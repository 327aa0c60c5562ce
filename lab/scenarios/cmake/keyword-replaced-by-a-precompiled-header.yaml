about: The precompiled header turns try and catch into plain conditions, so -fno-exceptions meets neither.
files:
  main.cpp: |
    int main(int c, char**) { try { return 0; } catch (int) { return 1; } }
  pch.h: |
    #define try if (true)
    #define catch(x) if (false)
cases:
  ne-pch:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(app main.cpp)
        target_compile_options(app PRIVATE -fno-exceptions)
        target_precompile_headers(app PRIVATE pch.h)
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  failing-twin:
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(app main.cpp)
        target_compile_options(app PRIVATE -fno-exceptions)

    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: block
    symptom: exception handling disabled
    names: exceptions
