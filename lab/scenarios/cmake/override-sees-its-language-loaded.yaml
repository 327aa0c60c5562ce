about: While the override file is read, its language counts as loaded and enabled.
needs:
- debian
cases:
  cxx-is-loaded:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE ${CMAKE_CURRENT_SOURCE_DIR}/rules.cmake)
        project(app CXX)
        add_executable(app app.cc)
      rules.cmake: |
        if(CMAKE_CXX_COMPILER_LOADED)
          set(CMAKE_CXX_FLAGS_INIT -std=c++20)
        endif()
      app.cc: |
        #include <span>
        int main() { return std::span<int>().size(); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  loop-over-loaded-languages:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE ${CMAKE_CURRENT_SOURCE_DIR}/rules.cmake)
        project(app C CXX)
        add_executable(app app.cc)
      rules.cmake: |
        foreach(l C CXX)
          if(CMAKE_${l}_COMPILER_LOADED)
            set(CMAKE_${l}_FLAGS_INIT -DREADY)
          endif()
        endforeach()
      app.cc: |
        #ifndef READY
        #error READY is not defined
        #endif
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  enabled-languages:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE ${CMAKE_CURRENT_SOURCE_DIR}/rules.cmake)
        project(app C CXX)
        add_executable(app app.cc)
      rules.cmake: |
        get_property(langs GLOBAL PROPERTY ENABLED_LANGUAGES)
        foreach(l IN LISTS langs)
          set(CMAKE_${l}_FLAGS_INIT -DREADY)
        endforeach()
      app.cc: |
        #ifndef READY
        #error READY is not defined
        #endif
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  other-language-is-not-loaded:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE ${CMAKE_CURRENT_SOURCE_DIR}/rules.cmake)
        project(app CXX)
        add_executable(app app.cc)
      rules.cmake: |
        if(CMAKE_C_COMPILER_LOADED)
          set(CMAKE_CXX_FLAGS_INIT -std=c++20)
        endif()
      app.cc: |
        #include <span>
        int main() { return std::span<int>().size(); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: span
    names: span
