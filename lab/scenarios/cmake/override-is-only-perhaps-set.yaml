about: A file is named under a condition that cannot be decided, so what it sets is not certain.
needs:
- debian
cases:
  override-file:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        execute_process(COMMAND sh probe.sh RESULT_VARIABLE X WORKING_DIRECTORY ${CMAKE_SOURCE_DIR})
        if(X)
          set(CMAKE_USER_MAKE_RULES_OVERRIDE ${CMAKE_SOURCE_DIR}/rules.cmake)
        endif()
        project(app CXX)
        add_executable(app app.cc)
      rules.cmake: |
        set(CMAKE_CXX_FLAGS_INIT -stdlib=libc++)
      app.cc: |
        int main() { return 0; }
      probe.sh: |
        exit 0
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  project-include:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        execute_process(COMMAND sh probe.sh RESULT_VARIABLE X WORKING_DIRECTORY ${CMAKE_SOURCE_DIR})
        if(X)
          set(CMAKE_PROJECT_INCLUDE ${CMAKE_SOURCE_DIR}/rules.cmake)
        endif()
        project(app CXX)
        add_executable(app app.cc)
      rules.cmake: |
        set(CMAKE_CXX_FLAGS -stdlib=libc++)
      app.cc: |
        int main() { return 0; }
      probe.sh: |
        exit 0
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  surely-set:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        execute_process(COMMAND sh probe.sh RESULT_VARIABLE X WORKING_DIRECTORY ${CMAKE_SOURCE_DIR})
        if(UNIX)
          set(CMAKE_USER_MAKE_RULES_OVERRIDE ${CMAKE_SOURCE_DIR}/rules.cmake)
        endif()
        project(app CXX)
        add_executable(app app.cc)
      rules.cmake: |
        set(CMAKE_CXX_FLAGS_INIT -stdlib=libc++)
      app.cc: |
        int main() { return 0; }
      probe.sh: |
        exit 0
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: unrecognized
    names: stdlib
