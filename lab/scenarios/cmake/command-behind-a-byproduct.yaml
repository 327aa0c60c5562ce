about: A custom command names the file of an absent target, and only its byproduct is wanted, so CMake never evaluates it.
needs: []
cases:
  tf-byproduct-depends:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p CXX)
        set(CMAKE_CXX_STANDARD 14)
        add_custom_command(OUTPUT s BYPRODUCTS ${CMAKE_SOURCE_DIR}/k.h COMMAND $<TARGET_FILE:tool>)
        add_custom_target(x DEPENDS ${CMAKE_SOURCE_DIR}/k.h)
      k.h: ''
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
