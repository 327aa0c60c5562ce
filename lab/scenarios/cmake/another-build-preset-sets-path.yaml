about: The PATH of a build preset that is not used does not hide the generator that the used presets find.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(demo CXX)
    add_custom_command(OUTPUT gen.cpp COMMAND mkgen gen.cpp)
    add_executable(app ${CMAKE_BINARY_DIR}/gen.cpp)
  tools/mkgen: |
    #!/bin/sh
    echo "int main() {}" > "$1"
setup: |
  chmod +x tools/mkgen
cases:
  tool-from-the-configure-preset:
    files:
      CMakePresets.json: |
        {
          "version": 3,
          "configurePresets": [
            {
              "name": "dev",
              "binaryDir": "${sourceDir}/build",
              "environment": {
                "PATH": "${sourceDir}/tools:$penv{PATH}"
              }
            }
          ],
          "buildPresets": [
            {
              "name": "dev",
              "configurePreset": "dev"
            },
            {
              "name": "ccache",
              "configurePreset": "dev",
              "environment": {
                "PATH": "/usr/lib/ccache:$penv{PATH}"
              }
            }
          ]
        }
    command: cmake --preset dev
    then: cmake --build --preset dev
    expect: pass
  tool-from-the-first-build-preset:
    files:
      CMakePresets.json: |
        {
          "version": 3,
          "configurePresets": [
            {
              "name": "dev",
              "binaryDir": "${sourceDir}/build"
            }
          ],
          "buildPresets": [
            {
              "name": "dev",
              "configurePreset": "dev",
              "environment": {
                "PATH": "${sourceDir}/tools:$penv{PATH}"
              }
            },
            {
              "name": "ccache",
              "configurePreset": "dev",
              "environment": {
                "PATH": "/usr/lib/ccache:$penv{PATH}"
              }
            }
          ]
        }
    command: cmake --preset dev
    then: cmake --build --preset dev
    expect: pass
  workflow-names-its-build-preset:
    files:
      CMakePresets.json: |
        {
          "version": 6,
          "configurePresets": [
            {
              "name": "dev",
              "binaryDir": "${sourceDir}/build"
            }
          ],
          "buildPresets": [
            {
              "name": "dev",
              "configurePreset": "dev",
              "environment": {
                "PATH": "${sourceDir}/tools:$penv{PATH}"
              }
            },
            {
              "name": "ccache",
              "configurePreset": "dev",
              "environment": {
                "PATH": "/usr/lib/ccache:$penv{PATH}"
              }
            }
          ],
          "workflowPresets": [
            {
              "name": "dev",
              "steps": [
                {
                  "type": "configure",
                  "name": "dev"
                },
                {
                  "type": "build",
                  "name": "dev"
                }
              ]
            }
          ]
        }
    command: cmake --workflow --preset dev
    then: build/app
    expect: pass
  other-preset-is-for-windows:
    files:
      CMakePresets.json: |
        {
          "version": 3,
          "configurePresets": [
            {
              "name": "dev",
              "binaryDir": "${sourceDir}/build",
              "environment": {
                "PATH": "${sourceDir}/tools:$penv{PATH}"
              }
            }
          ],
          "buildPresets": [
            {
              "name": "dev",
              "configurePreset": "dev"
            },
            {
              "name": "v",
              "configurePreset": "dev",
              "environment": {
                "X": "$vendor{foo}"
              }
            },
            {
              "name": "w",
              "configurePreset": "dev",
              "condition": {
                "type": "equals",
                "lhs": "${hostSystemName}",
                "rhs": "Windows"
              },
              "environment": {
                "PATH": "C:/x"
              }
            }
          ]
        }
    command: cmake --preset dev
    then: cmake --build --preset dev
    expect: pass
