about: The course code ships a static library compiled without position-independent code, and the compiler makes PIE executables
  by default. https://github.com/462cmu/asst1_drawsvg/issues/1
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(drawsvg LANGUAGES C CXX)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake/modules)
    find_package(COURSE REQUIRED)
    add_subdirectory(src)
  cmake/modules/FindCOURSE.cmake: |
    find_library(COURSE_LIBRARIES NAMES course PATHS ${PROJECT_SOURCE_DIR}/lib NO_DEFAULT_PATH)
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(COURSE DEFAULT_MSG COURSE_LIBRARIES)
  src/CMakeLists.txt: |
    add_executable(drawsvg main.cpp)
    target_link_libraries(drawsvg ${COURSE_LIBRARIES})
  src/main.cpp: |
    extern "C" const char* viewer_name();
    int main() { return !viewer_name(); }
  vendor/viewer.c: |
    const char* viewer_name(void) { return "viewer"; }
setup: |
  mkdir lib
  gcc -O2 -fno-pie -c vendor/viewer.c -o ~/viewer.o
  ar rcs lib/libcourse.a ~/viewer.o
cases:
  default-pie:
    command: cmake -S . -B build
    then: cmake --build build && build/src/drawsvg
    expect: block
    symptom: relocation R_X86_64_32S? against.*can not be used
    names: \bPI[CE]\b|fPI[CE]|no-pie|position.independent
  fixed:
    setup: |
      gcc -O2 -fPIC -c vendor/viewer.c -o ~/viewer.o
      ar rcs lib/libcourse.a ~/viewer.o
    command: cmake -S . -B build
    then: cmake --build build && build/src/drawsvg
    expect: pass
  linked-without-pie:
    command: cmake -S . -B build -DCMAKE_EXE_LINKER_FLAGS=-no-pie
    then: cmake --build build && build/src/drawsvg
    expect: pass
