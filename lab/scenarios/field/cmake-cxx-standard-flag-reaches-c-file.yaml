about: The C++ standard is set as a directory-wide compile option, so it also reaches a bundled C file. GCC only warns; Clang refuses. https://github.com/Jmeyer1292/gl_depth_sim/pull/20
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(depthcam)
    add_compile_options(-std=c++14 -Wall -Wextra)
    add_library(loader src/loader/loader.c)
    add_library(${PROJECT_NAME} src/camera.cpp)
    target_link_libraries(${PROJECT_NAME} loader)
    add_executable(orbit src/orbit.cpp)
    target_link_libraries(orbit ${PROJECT_NAME})
  src/loader/loader.c: |
    int load_entry_points(void) { return 0; }
  src/camera.cpp: |
    extern "C" int load_entry_points();
    int render() { return load_entry_points(); }
  src/orbit.cpp: |
    int render();
    int main() { return render(); }
cases:
  clang:
    env:
      CC: clang-16
      CXX: clang++-16
    command: cmake -S . -B build
    then: cmake --build build -j1 && build/orbit
    expect: block
    symptom: invalid argument '-std=c\+\+14' not allowed with 'C'
    names: std=c\+\+14
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.5)
        project(depthcam)
        set(CMAKE_CXX_STANDARD 14)
        add_compile_options(-Wall -Wextra)
        add_library(loader src/loader/loader.c)
        add_library(${PROJECT_NAME} src/camera.cpp)
        target_link_libraries(${PROJECT_NAME} loader)
        add_executable(orbit src/orbit.cpp)
        target_link_libraries(orbit ${PROJECT_NAME})
    env:
      CC: clang-16
      CXX: clang++-16
    command: cmake -S . -B build
    then: cmake --build build -j1 && build/orbit
    expect: pass
  gcc:
    command: cmake -S . -B build
    then: cmake --build build -j1 && build/orbit
    expect: pass
