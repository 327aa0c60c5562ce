about: A build preset has an environment that the configure preset lacks.
cases:
  cpath:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        add_executable(app main.cpp)
      CMakePresets.json: |
        {"version":3,"configurePresets":[{"name":"d","binaryDir":"build"}],"buildPresets":[{"name":"d","configurePreset":"d","environment":{"CPATH":"${sourceDir}/inc"}}]}
      inc/a.h: ''
      main.cpp: |
        #include <a.h>
        int main(){return 0;}
    command: cmake --preset d
    then: cmake --build --preset d && build/app
    expect: pass
  in-the-build-preset:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_executable(app main.c)
      CMakePresets.json: |
        {"version": 3,
         "configurePresets": [{"name": "d", "binaryDir": "build", "environment": {"SDK": "${sourceParentDir}/home"}}],
         "buildPresets": [{"name": "d", "configurePreset": "d", "environment": {"CPATH": "$env{SDK}"}}]}
      main.c: |
        #include <sdk.h>
        int main(void) { return 0; }
    setup: touch ~/sdk.h && cmake --preset d
    command: cmake --build --preset d
    expect: pass
