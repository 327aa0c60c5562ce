about: A target is exported from the build folder, and one that it needs is not.
needs:
- cmake-4
files:
  helper.cc: |
    int helper() { return 0; }
  core.cc: |
    int core() { return 0; }
cases:
  alone:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(core CXX)
        add_library(helper STATIC helper.cc)
        add_library(core STATIC core.cc)
        target_link_libraries(core PRIVATE helper)
        export(TARGETS core FILE core.cmake)
    command: cmake -S . -B build
    expect: block
    symptom: export set
    names: export
  cmake-4:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(core CXX)
        add_library(helper STATIC helper.cc)
        add_library(core STATIC core.cc)
        target_link_libraries(core PRIVATE helper)
        export(TARGETS core FILE core.cmake)
    command: cmake -S . -B build
    env:
      PATH: $LAB/cmake-4/bin:$PATH
    expect: block
    symptom: export set
    names: export
  both:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(core CXX)
        add_library(helper STATIC helper.cc)
        add_library(core STATIC core.cc)
        target_link_libraries(core PRIVATE helper)
        export(TARGETS core helper FILE core.cmake)
    command: cmake -S . -B build
    expect: pass
  two-files:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(core CXX)
        add_library(helper STATIC helper.cc)
        add_library(core STATIC core.cc)
        target_link_libraries(core PRIVATE helper)
        export(TARGETS core FILE core.cmake)
        export(TARGETS helper FILE helper.cmake)
    command: cmake -S . -B build
    expect: pass
  appended:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(core CXX)
        add_library(helper STATIC helper.cc)
        add_library(core STATIC core.cc)
        target_link_libraries(core PRIVATE helper)
        export(TARGETS core APPEND FILE core.cmake)
    command: cmake -S . -B build
    expect: pass
  helper-is-appended:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(core CXX)
        add_library(helper STATIC helper.cc)
        add_library(core STATIC core.cc)
        target_link_libraries(core PRIVATE helper)
        export(TARGETS core FILE core.cmake)
        export(TARGETS helper APPEND FILE core.cmake)
    command: cmake -S . -B build
    expect: pass
  shared:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(core CXX)
        add_library(helper STATIC helper.cc)
        add_library(core SHARED core.cc)
        target_link_libraries(core PRIVATE helper)
        export(TARGETS core FILE core.cmake)
    command: cmake -S . -B build
    expect: pass
  build-interface:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(core CXX)
        add_library(helper STATIC helper.cc)
        add_library(core STATIC core.cc)
        target_link_libraries(core PRIVATE $<BUILD_INTERFACE:helper>)
        install(TARGETS core EXPORT set DESTINATION lib)
        export(EXPORT set)
    command: cmake -S . -B build
    expect: block
    symptom: export set
    names: export
  local-interface:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(core CXX)
        add_library(helper STATIC helper.cc)
        add_library(core STATIC core.cc)
        target_link_libraries(core PRIVATE $<BUILD_LOCAL_INTERFACE:helper>)
        export(TARGETS core FILE core.cmake)
    command: cmake -S . -B build
    env:
      PATH: $LAB/cmake-4/bin:$PATH
    expect: pass
  set-gets-it-later:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(core CXX)
        add_library(helper STATIC helper.cc)
        add_library(core STATIC core.cc)
        target_link_libraries(core PRIVATE helper)
        install(TARGETS core EXPORT set DESTINATION lib)
        export(EXPORT set)
        install(TARGETS helper EXPORT set DESTINATION lib)
    command: cmake -S . -B build
    expect: pass
  another-set:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(core CXX)
        add_library(helper STATIC helper.cc)
        add_library(core STATIC core.cc)
        target_link_libraries(core PRIVATE helper)
        install(TARGETS core EXPORT set DESTINATION lib)
        export(EXPORT set)
        install(TARGETS helper EXPORT more DESTINATION lib)
        export(EXPORT more)
    command: cmake -S . -B build
    expect: pass
  another-set-is-only-installed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(core CXX)
        add_library(helper STATIC helper.cc)
        add_library(core STATIC core.cc)
        target_link_libraries(core PRIVATE helper)
        install(TARGETS core EXPORT set DESTINATION lib)
        export(EXPORT set)
        install(TARGETS helper EXPORT more DESTINATION lib)
        install(EXPORT more DESTINATION lib)
    command: cmake -S . -B build
    expect: block
    symptom: export set
    names: export
  perhaps-exported:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(core CXX)
        add_library(helper STATIC helper.cc)
        add_library(core STATIC core.cc)
        target_link_libraries(core PRIVATE helper)
        export(TARGETS core FILE core.cmake)
        execute_process(COMMAND true RESULT_VARIABLE failed)
        if(NOT failed)
          export(TARGETS helper FILE helper.cmake)
        endif()
    command: cmake -S . -B build
    expect: pass
  list-from-a-process:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(core CXX)
        add_library(helper STATIC helper.cc)
        add_library(core STATIC core.cc)
        target_link_libraries(core PRIVATE helper)
        execute_process(COMMAND printf helper OUTPUT_VARIABLE more)
        export(TARGETS core ${more} FILE core.cmake)
    command: cmake -S . -B build
    expect: pass
  file-is-written-again:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(core CXX)
        add_library(helper STATIC helper.cc)
        add_library(core STATIC core.cc)
        target_link_libraries(core PRIVATE helper)
        export(TARGETS core FILE core.cmake)
        export(TARGETS FILE core.cmake)
    command: cmake -S . -B build
    expect: pass
  empty-list-and-registry:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(core CXX)
        add_library(helper STATIC helper.cc)
        add_library(core STATIC core.cc)
        target_link_libraries(core PRIVATE helper)
        export(TARGETS FILE core.cmake)
        export(PACKAGE core)
    command: cmake -S . -B build
    expect: pass
  link-is-taken-back:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(core CXX)
        add_library(helper STATIC helper.cc)
        add_library(core STATIC core.cc)
        target_link_libraries(core PRIVATE helper)
        export(TARGETS core FILE core.cmake)
        set_property(TARGET core PROPERTY INTERFACE_LINK_LIBRARIES "")
    command: cmake -S . -B build
    expect: pass
  import-of-the-same-name:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(core CXX)
        add_subdirectory(core)
        add_subdirectory(tools)
      core/CMakeLists.txt: |
        add_library(helper INTERFACE IMPORTED)
        add_library(core STATIC ../core.cc)
        target_link_libraries(core PRIVATE helper)
        export(TARGETS core FILE core.cmake)
      tools/CMakeLists.txt: |
        add_library(helper STATIC ../helper.cc)
    command: cmake -S . -B build
    expect: pass
