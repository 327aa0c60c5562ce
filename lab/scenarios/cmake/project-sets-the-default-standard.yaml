about: CMAKE_CXX_STANDARD_DEFAULT, as the project sets it, decides which -std flag CMake adds.
needs:
- debian
cases:
  lowered:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE ${CMAKE_CURRENT_SOURCE_DIR}/rules.cmake)
        project(app CXX)
        add_executable(app app.cc)
        target_compile_features(app PRIVATE cxx_std_17)
      rules.cmake: |
        set(CMAKE_CXX_STANDARD_DEFAULT 98)
        set(CMAKE_CXX_FLAGS_INIT -std=c++11)
      app.cc: |
        #include <optional>
        int main() { return std::optional<int>(0).value(); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  emptied:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE ${CMAKE_CURRENT_SOURCE_DIR}/rules.cmake)
        project(app C CXX)
        set(CMAKE_CXX_STANDARD 11)
        add_executable(app app.cc)
      rules.cmake: |
        set(CMAKE_CXX_STANDARD_DEFAULT "")
        set(CMAKE_CXX_FLAGS_INIT -std=c++20)
      app.cc: |
        #include <span>
        int main() { return std::span<int>().size(); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
