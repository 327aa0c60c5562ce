about: CMake passes the value to include() unquoted, so it may carry OPTIONAL.
needs:
- debian
cases:
  optional-file:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE local.cmake OPTIONAL)
        project(app C CXX)
        add_executable(app app.cc)
      app.cc: |
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
