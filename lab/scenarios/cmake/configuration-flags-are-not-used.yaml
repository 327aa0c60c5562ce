about: With CMAKE_NOT_USING_CONFIG_FLAGS, a build type brings no flags.
needs:
- debian
cases:
  release-keeps-assertions:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE ${CMAKE_CURRENT_SOURCE_DIR}/rules.cmake)
        project(app C CXX)
        add_executable(app app.cc)
      rules.cmake: |
        set(CMAKE_NOT_USING_CONFIG_FLAGS TRUE)
      app.cc: |
        #ifdef NDEBUG
        #error asserts needed
        #endif
        int main(){}
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
