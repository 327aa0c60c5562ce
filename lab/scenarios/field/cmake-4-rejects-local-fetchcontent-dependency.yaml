about: A dependency in the tree, added with FetchContent, asks for a policy version that CMake 4 has dropped. https://github.com/intel/libipt/issues/114
needs:
- cmake-4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(trace LANGUAGES C)
    include(FetchContent)
    FetchContent_Declare(decoder SOURCE_DIR ${CMAKE_CURRENT_SOURCE_DIR}/extern/decoder)
    FetchContent_MakeAvailable(decoder)
    add_executable(app main.c)
    target_link_libraries(app PRIVATE decoder)
  main.c: |
    int answer(void);
    int main(void) { return answer() - 42; }
  extern/decoder/d.c: |
    int answer(void) { return 42; }
  extern/decoder/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.1)
    project(decoder C)
    add_library(decoder STATIC d.c)
cases:
  old-minimum:
    command: cmake -S . -B build
    env:
      PATH: $LAB/cmake-4/bin:$PATH
    then: cmake --build build && build/app
    expect: block
    symptom: Compatibility with CMake < 3\.5
    names: 3\.5|POLICY_VERSION_MINIMUM
  minimum-raised:
    command: cmake -S . -B build
    files:
      extern/decoder/CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(decoder C)
        add_library(decoder STATIC d.c)
    env:
      PATH: $LAB/cmake-4/bin:$PATH
    then: cmake --build build && build/app
    expect: pass
  parent-sets-the-floor:
    command: cmake -S . -B build
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(trace LANGUAGES C)
        include(FetchContent)
        FetchContent_Declare(decoder SOURCE_DIR ${CMAKE_CURRENT_SOURCE_DIR}/extern/decoder)
        set(CMAKE_POLICY_VERSION_MINIMUM 3.10)
        FetchContent_MakeAvailable(decoder)
        add_executable(app main.c)
        target_link_libraries(app PRIVATE decoder)
    env:
      PATH: $LAB/cmake-4/bin:$PATH
    then: cmake --build build && build/app
    expect: pass
