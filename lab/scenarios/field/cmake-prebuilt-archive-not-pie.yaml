about: The repository ships a static library that was compiled without position-independent code, and the compiler makes PIE
  executables by default. https://github.com/462cmu/asst1_drawsvg/issues/1
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(drawing LANGUAGES CXX)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
    find_package(GLEW REQUIRED)
    add_subdirectory(src)
  cmake/FindGLEW.cmake: |
    find_library(GLEW_LIBRARIES glew PATHS ${PROJECT_SOURCE_DIR}/lib NO_DEFAULT_PATH)
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(GLEW DEFAULT_MSG GLEW_LIBRARIES)
  src/CMakeLists.txt: |
    add_executable(draw main.cpp)
    target_link_libraries(draw ${GLEW_LIBRARIES})
  src/main.cpp: |
    extern "C" const char *glewName();
    int main() { return !glewName(); }
setup: |
  mkdir lib
  echo 'const char *glewName(void) { return "glew"; }' > ~/glew.c
  gcc -fno-pic -c ~/glew.c -o ~/glew.o
  ar rcs lib/libglew.a ~/glew.o
cases:
  default-pie:
    command: cmake -S . -B build
    then: |-
      cmake --build build -j1
      build/src/draw
    expect: block
    symptom: recompile with -fPI[EC]
    names: libglew|\bf?PI[EC]\b|position.independent
  fixed:
    command: cmake -S . -B build
    then: |-
      cmake --build build -j1
      build/src/draw
    setup: |
      gcc -fPIC -c ~/glew.c -o ~/glew.o
      ar rcs lib/libglew.a ~/glew.o
    expect: pass
  linked-without-pie:
    command: cmake -S . -B build -DCMAKE_EXE_LINKER_FLAGS=-no-pie
    then: |-
      cmake --build build -j1
      build/src/draw
    expect: pass
