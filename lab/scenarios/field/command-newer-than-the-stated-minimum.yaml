about: >
  A helper macro uses cmake_path, which came with CMake 3.20, while cmake_minimum_required lets an older one in.
  After https://github.com/apache/tvm/issues/16233
needs: [cmake-3.16]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.14)
    project(runtime C)
    option(USE_BACKEND "Build the back end" ON)
    include(cmake/utils/FindBackend.cmake)
    include(cmake/modules/Backend.cmake)
    add_executable(runtime main.c)
  cmake/utils/FindBackend.cmake: |
    macro(find_backend prefix)
      cmake_path(SET backend_folder NORMALIZE "${prefix}/lib/../include")
      include_directories(${backend_folder})
    endmacro()
  cmake/modules/Backend.cmake: |
    if(USE_BACKEND)
      find_backend(/usr)
    endif()
  main.c: |
    int main(void) { return 0; }
cases:
  old-cmake:
    env: &old {PATH: "$LAB/cmake-3.16/bin:$PATH"}
    command: cmake -S . -B build
    expect: block
    symptom: Unknown CMake command "cmake_path"
    names: cmake_path
  macro-not-called:
    env: *old
    command: cmake -S . -B build -DUSE_BACKEND=OFF
    then: cmake --build build
    expect: pass
  newer-cmake:
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
