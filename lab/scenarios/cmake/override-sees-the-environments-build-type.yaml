about: CMAKE_BUILD_TYPE from the environment is set before the override file is read.
needs:
- debian
cases:
  debug-from-the-environment:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE ${CMAKE_CURRENT_SOURCE_DIR}/rules.cmake)
        project(app CXX)
        add_executable(app app.cc)
      rules.cmake: |
        if(CMAKE_BUILD_TYPE STREQUAL Debug)
          set(CMAKE_CXX_FLAGS_INIT -std=c++20)
        endif()
      app.cc: |
        #include <span>
        int main() { return std::span<int>().size(); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    env:
      CMAKE_BUILD_TYPE: Debug
