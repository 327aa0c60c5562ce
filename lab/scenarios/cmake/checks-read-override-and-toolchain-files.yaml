about: The project of a check reads the override file and the toolchain file again, with their folder-wide commands.
needs:
- debian
cases:
  definition-for-a-symbol:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE ${CMAKE_CURRENT_SOURCE_DIR}/rules.cmake)
        project(app C CXX)
        include(CheckSymbolExists)
        check_symbol_exists(pipe2 unistd.h HAS)
        if(NOT HAS)
        message(FATAL_ERROR no)
        endif()
        add_executable(app app.cc)
      rules.cmake: |
        add_compile_definitions(_GNU_SOURCE)
      app.cc: |
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  include-folder:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE ${CMAKE_CURRENT_SOURCE_DIR}/rules.cmake)
        project(app C CXX)
        include(CheckIncludeFile)
        check_include_file(cfg.h HAS)
        if(NOT HAS)
        message(FATAL_ERROR no)
        endif()
        add_executable(app app.cc)
      rules.cmake: |
        include_directories(${CMAKE_CURRENT_LIST_DIR}/inc)
      app.cc: |
        int main() { return 0; }
      inc/cfg.h: ''
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  library:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE ${CMAKE_CURRENT_SOURCE_DIR}/rules.cmake)
        project(app C CXX)
        include(CheckFunctionExists)
        check_function_exists(cos HAS)
        if(NOT HAS)
        message(FATAL_ERROR no)
        endif()
        add_executable(app app.cc)
      rules.cmake: |
        link_libraries(m)
      app.cc: |
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  include-folder-of-a-toolchain-file:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C CXX)
        include(CheckIncludeFile)
        check_include_file(cfg.h HAS)
        if(NOT HAS)
        message(FATAL_ERROR no)
        endif()
        add_executable(app app.cc)
      rules.cmake: |
        include_directories(${CMAKE_CURRENT_LIST_DIR}/inc)
      app.cc: |
        int main() { return 0; }
      inc/cfg.h: ''
    command: cmake -S . -B build --toolchain rules.cmake
    then: cmake --build build
    expect: pass
  no-definition:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE ${CMAKE_CURRENT_SOURCE_DIR}/rules.cmake)
        project(app C CXX)
        include(CheckSymbolExists)
        check_symbol_exists(pipe2 unistd.h HAS)
        if(NOT HAS)
        message(FATAL_ERROR no)
        endif()
        add_executable(app app.cc)
      rules.cmake: |
        set(CMAKE_C_FLAGS_INIT -DUNRELATED)
      app.cc: |
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: CMake Error
    names: 'no'
