about: The branch for older CMake releases passes the version from git as -VERSION=, without the D, so only users
  of an old CMake get a flag that the compiler refuses. https://github.com/OpenHantek/OpenHantek6022/issues/340
needs:
- debian
- cmake-3.16
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(scope CXX)
    find_package(Git QUIET)
    if(GIT_FOUND AND EXISTS ${PROJECT_SOURCE_DIR}/.git)
      execute_process(COMMAND ${GIT_EXECUTABLE} describe --tags --dirty WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
                      OUTPUT_VARIABLE RELEASE OUTPUT_STRIP_TRAILING_WHITESPACE)
    endif()
    if(CMAKE_VERSION VERSION_LESS 3.18)
      add_definitions(-D_GLIBCXX_ASSERTIONS)
      if(DEFINED RELEASE)
        add_definitions(-VERSION="${RELEASE}")
      endif()
    else()
      add_compile_definitions(_GLIBCXX_ASSERTIONS)
      if(DEFINED RELEASE)
        add_compile_definitions(VERSION="${RELEASE}")
      endif()
    endif()
    add_subdirectory(app)
  app/CMakeLists.txt: |
    add_executable(scope main.cpp)
  app/main.cpp: |
    int main() {}
setup: |
  git init -q . && git add . && git -c user.name=t -c user.email=t@example.org commit -qm start && git tag 2.1.0
cases:
  old-cmake:
    env:
      PATH: $LAB/cmake-3.16/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: warn  # it fails, but whether the flag is given depends on git, which is never run
    may_block: true
    symptom: unrecognized command.line option .*-VERSION
    names: -VERSION
  typo-fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.5)
        project(scope CXX)
        find_package(Git QUIET)
        if(GIT_FOUND AND EXISTS ${PROJECT_SOURCE_DIR}/.git)
          execute_process(COMMAND ${GIT_EXECUTABLE} describe --tags --dirty WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
                          OUTPUT_VARIABLE RELEASE OUTPUT_STRIP_TRAILING_WHITESPACE)
        endif()
        if(CMAKE_VERSION VERSION_LESS 3.18)
          add_definitions(-D_GLIBCXX_ASSERTIONS)
          if(DEFINED RELEASE)
            add_definitions(-DVERSION="${RELEASE}")
          endif()
        else()
          add_compile_definitions(_GLIBCXX_ASSERTIONS)
          if(DEFINED RELEASE)
            add_compile_definitions(VERSION="${RELEASE}")
          endif()
        endif()
        add_subdirectory(app)
    env:
      PATH: $LAB/cmake-3.16/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  newer-cmake:
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
