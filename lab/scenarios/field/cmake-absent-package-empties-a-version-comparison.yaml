about: A dependency is not installed and the search for it only warns. Its empty version variable then leaves an if() without
  its left operand. After https://github.com/FreeCAD/FreeCAD/issues/9523
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(modeller CXX)
    option(BUILD_SKETCHER "Build the constraint solver" ON)
    include(cmake/Algebra.cmake)
    add_executable(modeller main.cpp)
    if(BUILD_SKETCHER)
      use_algebra()
    endif()
  cmake/Algebra.cmake: |
    macro(use_algebra)
      find_package(Linalg QUIET)
      if(NOT Linalg_FOUND)
        message(WARNING "Linalg is absent; sketches will be solved slowly")
      endif()
      if(${LINALG_RELEASE} VERSION_LESS "2.6")
        target_compile_definitions(modeller PRIVATE DENSE_SOLVER_ONLY)
      endif()
    endmacro()
  main.cpp: |
    int main() { return 0; }
setup: mkdir -p ~/deps
cases:
  not-installed:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/deps
    then: cmake --build build
    expect: block
    symptom: Unknown arguments specified
    names: Linalg|VERSION_LESS
  installed:
    setup: |
      mkdir -p ~/deps/lib/cmake/Linalg
      echo 'set(LINALG_RELEASE 2.8)' > ~/deps/lib/cmake/Linalg/LinalgConfig.cmake
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/deps
    then: cmake --build build
    expect: pass
  sketcher-off:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/deps -DBUILD_SKETCHER=OFF
    then: cmake --build build
    expect: pass
