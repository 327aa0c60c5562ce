about: A preset's toolchain file selects clang and lld, and the project turns on link-time optimisation for its
  distribution configuration. The only lld in reach is from an older LLVM than the clang. https://github.com/godot-jolt/godot-jolt/issues/815
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.22)
    project(physics CXX)
    option(PHYSICS_LTO "Optimise distribution builds across files" ON)
    add_library(physics SHARED joint.cpp)
    set_target_properties(physics PROPERTIES INTERPROCEDURAL_OPTIMIZATION_DISTRIBUTION ${PHYSICS_LTO})
  joint.cpp: |
    float twist(float* angles) { return angles[1]; }
  cmake/clang.cmake: |
    set(CMAKE_CXX_COMPILER clang++-16)
    set(CMAKE_CXX_FLAGS_DISTRIBUTION_INIT -O2)
    foreach(kind EXE SHARED MODULE)
      set(CMAKE_${kind}_LINKER_FLAGS_INIT -fuse-ld=lld)
    endforeach()
  CMakePresets.json: |
    {
      "version": 3,
      "configurePresets": [
        {"name": "linux-clang", "generator": "Ninja", "binaryDir": "${sourceDir}/build",
         "toolchainFile": "${sourceDir}/cmake/clang.cmake", "cacheVariables": {"CMAKE_BUILD_TYPE": "Distribution"}}
      ]
    }
setup: |
  mkdir ~/bin; ln -s /usr/bin/ld.lld-14 ~/bin/ld.lld
cases:
  distribution:
    command: cmake --preset linux-clang
    then: cmake --build build
    expect: block
    symptom: 'Opaque pointers|Reader: ''LLVM 14'
    names: lld
    env:
      PATH: $HOME/bin:$PATH
  fixed:
    command: cmake --preset linux-clang -DPHYSICS_LTO=OFF
    then: cmake --build build
    expect: pass
    env:
      PATH: $HOME/bin:$PATH
  release-has-no-lto:
    command: cmake --preset linux-clang -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
    env:
      PATH: $HOME/bin:$PATH
