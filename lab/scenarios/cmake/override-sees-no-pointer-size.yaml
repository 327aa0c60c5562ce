about: At a first configure the pointer size is not yet known when the override file is read.
needs:
- debian
cases:
  branch-is-not-taken:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE ${CMAKE_CURRENT_SOURCE_DIR}/rules.cmake)
        project(app CXX)
        add_executable(app app.cc)
      rules.cmake: |
        if(CMAKE_SIZEOF_VOID_P EQUAL 8)
          set(CMAKE_CXX_FLAGS_INIT -std=c++11)
        endif()
      app.cc: |
        #include <optional>
        int main() { return std::optional<int>(0).value(); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
