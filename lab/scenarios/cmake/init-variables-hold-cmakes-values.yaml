about: CMake leaves the environment and its own defaults in the _INIT variables, where a project may read them.
needs:
- debian
cases:
  cxxflags-after-project:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app CXX)
        set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS_INIT} -Wall")
        add_executable(app app.cc)
      app.cc: |
        #include <span>
        int main() { return std::span<int>().size(); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    env:
      CXXFLAGS: -std=c++20
  release-default-after-project:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app CXX)
        string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE ${CMAKE_CXX_FLAGS_RELEASE_INIT})
        add_executable(app app.cc)
      app.cc: |
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  cxx-copies-the-c-flags:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE ${CMAKE_CURRENT_SOURCE_DIR}/rules.cmake)
        project(app C CXX)
        add_executable(app app.cc)
      rules.cmake: |
        set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT}")
      app.cc: |
        #ifndef READY
        #error READY is not defined
        #endif
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    env:
      CFLAGS: -DREADY
  cxx-copies-the-c-release-flags:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE_CXX ${CMAKE_SOURCE_DIR}/rules.cmake)
        project(app C CXX)
        add_executable(app app.cc)
      rules.cmake: |
        set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_RELEASE_INIT}")
      app.cc: |
        #ifndef NDEBUG
        #error NDEBUG is not defined
        #endif
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  unquoted-init-is-a-blank:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE ${CMAKE_CURRENT_SOURCE_DIR}/rules.cmake)
        project(app CXX)
        add_executable(app app.cc)
      rules.cmake: |
        foreach(v CMAKE_CXX_FLAGS_INIT CMAKE_CXX_FLAGS_RELEASE_INIT CMAKE_CXX_FLAGS_DEBUG_INIT)
          string(REPLACE "-O3" "-O2" ${v} ${${v}})
        endforeach()
      app.cc: |
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
