about: >
  CMake code uses what this CMake, or the project's own policies, do not have: IN_LIST under an old minimum version, and
  an installed package whose config file calls a newer command.
needs: [cmake-3.16]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.1)
    project(tiles NONE)
    set(BACKENDS cpu gl)
    include(backends.cmake)
  backends.cmake: |
    if(gl IN_LIST BACKENDS)
      message(STATUS "with OpenGL")
    endif()
setup: |
  mkdir -p "$HOME/opt/lib/cmake/Atlas"
  echo 'cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH Atlas_HOME)' > "$HOME/opt/lib/cmake/Atlas/AtlasConfig.cmake"
cases:
  in-list-under-an-old-minimum:
    command: cmake -S . -B build
    expect: block
    symptom: Unknown arguments specified
    names: CMP0057
  minimum-raised:
    setup: sed -i 1s/3.1/3.3/ CMakeLists.txt
    command: cmake -S . -B build
    expect: pass
  policy-set-by-a-macro:
    setup: sed -i '1a macro(modern)\ncmake_policy(SET CMP0057 NEW)\nendmacro()\nmodern()' CMakeLists.txt
    command: cmake -S . -B build
    expect: pass
  policy-given-as-a-default:
    command: cmake -S . -B build -DCMAKE_POLICY_DEFAULT_CMP0057=NEW
    expect: pass
  package-needs-a-newer-cmake:
    files: {backends.cmake: find_package(Atlas REQUIRED)}
    env: {PATH: $LAB/cmake-3.16/bin:$PATH}
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt
    expect: block
    symptom: Unknown CMake command "cmake_path"
    names: cmake_path
  package-with-a-newer-cmake:
    files: {backends.cmake: find_package(Atlas REQUIRED)}
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt
    expect: pass
