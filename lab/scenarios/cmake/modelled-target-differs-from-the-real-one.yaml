about: Healthy uses of imported targets and of a query for the linker.
needs:
- debian
- cmake-3.16
files:
  m.cpp: |
    int main() {}
cases:
  location-of-python-library-in-cmake-3-16:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        find_package(Python3 REQUIRED COMPONENTS Interpreter Development)
        get_target_property(library Python3::Python LOCATION)
    env:
      PATH: $LAB/cmake-3.16/bin:$PATH
    command: cmake -S . -B build -DPython3_EXECUTABLE=/usr/bin/python3
    then: cmake --build build
    expect: pass
    may_warn: true
  mapped-configuration-with-a-hyphen:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        add_library(i INTERFACE)
        set_target_properties(i PROPERTIES MAP_IMPORTED_CONFIG_REL-DBG Release)
    env:
      PATH: $LAB/cmake-3.16/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  second-search-resets-openmp-libraries:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        find_package(OpenMP)
        set_property(TARGET OpenMP::OpenMP_CXX PROPERTY INTERFACE_LINK_LIBRARIES Foo::foo)
        find_package(OpenMP)
        add_executable(m m.cpp)
        target_link_libraries(m OpenMP::OpenMP_CXX)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  project-sets-compiler-path-for-lld:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        set(ENV{COMPILER_PATH} "/usr/lib/llvm-14/bin")
        execute_process(COMMAND ${CMAKE_CXX_COMPILER} -fuse-ld=lld -Wl,--version OUTPUT_VARIABLE v ERROR_QUIET RESULT_VARIABLE r)
        if(NOT v MATCHES "LLD" OR r)
        message(FATAL_ERROR "no linker")
        endif()
        add_executable(m m.cpp)
        target_link_libraries(m )
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
