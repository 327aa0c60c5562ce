about: A preset gives --ld-path a symlink that ends at lld 14; a subdirectory turns on IPO for Release only.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.21)
    project(fast C)
    add_subdirectory(app)
  CMakePresets.json: |
    {
      "version": 3,
      "configurePresets": [
        {
          "name": "base",
          "hidden": true,
          "generator": "Ninja",
          "binaryDir": "${sourceDir}/build",
          "environment": {
            "CC": "clang-16",
            "LDFLAGS": "--ld-path=${sourceDir}/toolchain/ld.lld"
          }
        },
        {
          "name": "dev",
          "inherits": "base",
          "cacheVariables": {
            "CMAKE_BUILD_TYPE": "Release"
          }
        }
      ]
    }
  app/CMakeLists.txt: |
    set(CMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE ON)
    add_executable(fast ../main.c ../f.c)
  f.c: |
    int first(const char* p) { return p[0]; }
  main.c: |
    int first(const char*);
    int main(void) { return first(""); }
setup: |
  mkdir toolchain && ln -s /usr/lib/llvm-14/bin/ld.lld toolchain/ld.lld
cases:
  release:
    command: cmake --preset dev
    then: cmake --build build
    expect: block
    symptom: 'Opaque pointers are only supported|Producer: .LLVM16'
    names: (?i)lld|LTO
  clang-14:
    files:
      CMakePresets.json: |
        {
          "version": 3,
          "configurePresets": [
            {
              "name": "base",
              "hidden": true,
              "generator": "Ninja",
              "binaryDir": "${sourceDir}/build",
              "environment": {
                "CC": "clang-14",
                "LDFLAGS": "--ld-path=${sourceDir}/toolchain/ld.lld"
              }
            },
            {
              "name": "dev",
              "inherits": "base",
              "cacheVariables": {
                "CMAKE_BUILD_TYPE": "Release"
              }
            }
          ]
        }
    command: cmake --preset dev
    then: cmake --build build
    expect: pass
  minsizerel-has-no-ipo:
    command: cmake --preset dev -DCMAKE_BUILD_TYPE=MinSizeRel
    then: cmake --build build
    expect: pass
