about: A host compiler folder given as a dot, and a standard given as two words in an option file.
needs:
- cuda-12.4
- debian
cases:
  ccbin-is-the-working-folder:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.21)
        project(demo NONE)
        add_custom_command(OUTPUT k.ptx WORKING_DIRECTORY ${CMAKE_SOURCE_DIR} COMMAND nvcc -ptx -ccbin . ${CMAKE_SOURCE_DIR}/k.cu -o ${CMAKE_BINARY_DIR}/k.ptx)
        add_custom_target(ptx ALL DEPENDS k.ptx)
      k.cu: |
        __global__ void k() {}
      g++: |
        #!/bin/sh
        exec g++ "$@"
      gcc: |
        #!/bin/sh
        exec g++ "$@"
    setup: chmod +x g*
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  option-file-has-std-as-two-words:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.21)
        project(demo CXX)
        add_executable(app m.cpp)
        target_compile_features(app PRIVATE cxx_std_17)
      f.rsp: |
        --std c++20
      m.cpp: |
        #include <span>
        std::span<int> s;
        int main(void) { return 0; }
    env:
      CXX: clang++-14
      CXXFLAGS: '@$PROJECT/f.rsp'
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
