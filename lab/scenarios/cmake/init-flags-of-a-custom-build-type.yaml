about: CMake also makes cache entries of the _INIT flags of a build type that is not one of its four.
needs:
- debian
cases:
  compile-flags:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE ${CMAKE_CURRENT_SOURCE_DIR}/rules.cmake)
        project(app CXX)
        add_executable(app app.cc)
      rules.cmake: |
        set(CMAKE_CXX_FLAGS_PROFILE_INIT "-O2 -std=c++20")
      app.cc: |
        #include <span>
        int main() { return std::span<int>().size(); }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Profile
    then: cmake --build build
    expect: pass
  linker-flags:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE ${CMAKE_CURRENT_SOURCE_DIR}/rules.cmake)
        project(app CXX)
        add_executable(app app.cc)
        target_compile_options(app PRIVATE $<$<CONFIG:Asan>:-fsanitize=address>)
      rules.cmake: |
        set(CMAKE_EXE_LINKER_FLAGS_ASAN_INIT -fsanitize=address)
      app.cc: |
        int main() { return 0; }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Asan
    then: cmake --build build
    expect: pass
  from-a-toolchain-file:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app CXX)
        add_executable(app app.cc)
      rules.cmake: |
        set(CMAKE_CXX_FLAGS_PROFILE_INIT "-O2 -std=c++20")
      app.cc: |
        #include <span>
        int main() { return std::span<int>().size(); }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Profile -DCMAKE_TOOLCHAIN_FILE=rules.cmake
    then: cmake --build build
    expect: pass
  project-checks-the-type:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE ${CMAKE_CURRENT_SOURCE_DIR}/rules.cmake)
        project(app CXX)
        string(TOUPPER ${CMAKE_BUILD_TYPE} T)
        if(NOT DEFINED CMAKE_CXX_FLAGS_${T})
          message(FATAL_ERROR "Unknown build type")
        endif()
        add_executable(app app.cc)
      rules.cmake: |
        set(CMAKE_CXX_FLAGS_PROFILE_INIT "-O2")
      app.cc: |
        int main() { return 0; }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Profile
    then: cmake --build build
    expect: pass
  several-configurations:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE ${CMAKE_CURRENT_SOURCE_DIR}/rules.cmake)
        project(app C CXX)
        add_executable(app app.cc)
      rules.cmake: |
        set(CMAKE_CXX_FLAGS_CHECKED_INIT -std=c++20)
      app.cc: |
        #include <span>
        int main() { return std::span<int>().size(); }
    command: cmake -S . -B build -G "Ninja Multi-Config" -DCMAKE_CONFIGURATION_TYPES=Checked
    then: cmake --build build
    expect: pass
    may_warn: true
  second-configure:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE ${CMAKE_CURRENT_SOURCE_DIR}/rules.cmake)
        project(app C CXX)
        add_executable(app app.cc)
      rules.cmake: |
        set(CMAKE_CXX_FLAGS_PROFILE_INIT -std=c++20)
      app.cc: |
        #include <span>
        int main() { return std::span<int>().size(); }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Profile
    then: cmake --build build
    expect: pass
    setup: cmake -S . -B build
  another-type-is-built:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE ${CMAKE_CURRENT_SOURCE_DIR}/rules.cmake)
        project(app CXX)
        add_executable(app app.cc)
      rules.cmake: |
        set(CMAKE_CXX_FLAGS_PROFILE_INIT "-O2 -std=c++20")
      app.cc: |
        #include <span>
        int main() { return std::span<int>().size(); }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: block
    symptom: span
    names: span
