about: A helper adds each bundled library's own CMake folder, and one of them declares a minimum that CMake 4 no longer supports.
  https://github.com/pingcap/tiflash/issues/10639
needs:
- cmake-4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.21)
    project(store C)
    include(cmake/Revision.cmake)
    add_subdirectory(contrib)
    add_executable(store main.c)
    target_link_libraries(store PRIVATE hash)
  contrib/CMakeLists.txt: "function(add_contrib folder)\n  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)\n\
    \    \n    add_subdirectory(${folder} EXCLUDE_FROM_ALL)\n  endif()\nendfunction()\nforeach(folder compress hash/cmake_unofficial)\n\
    \  add_contrib(${folder})\nendforeach()\n"
  contrib/hash/cmake_unofficial/CMakeLists.txt: |
    cmake_minimum_required(VERSION 2.8.12 FATAL_ERROR)
    add_library(hash STATIC ../hash.c)
  contrib/hash-cmake/CMakeLists.txt: |
    add_library(hash STATIC ../hash/hash.c)
  contrib/hash/hash.c: |
    int hash(void) { return 0; }
  main.c: |
    int hash(void);
    int main(void) { return hash(); }
  cmake/Revision.cmake: |
    find_package(Git QUIET)
    set(SOURCE_REVISION "tarball")
    if(GIT_FOUND)
      execute_process(COMMAND ${GIT_EXECUTABLE} rev-parse --short HEAD WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
        RESULT_VARIABLE _rc OUTPUT_VARIABLE _rev ERROR_QUIET OUTPUT_STRIP_TRAILING_WHITESPACE)
      if(_rc EQUAL 0)
        set(SOURCE_REVISION "${_rev}")
      endif()
    endif()
    file(WRITE ${PROJECT_BINARY_DIR}/revision.h "#define REVISION \"${SOURCE_REVISION}\"\n")
cases:
  old-minimum:
    env:
      PATH: $LAB/cmake-4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build && build/store
    expect: block
    symptom: Compatibility with CMake < 3.5
    names: 3\.5|POLICY_VERSION_MINIMUM
  range-added:
    files:
      contrib/hash/cmake_unofficial/CMakeLists.txt: |
        cmake_minimum_required(VERSION 2.8.12...3.20 FATAL_ERROR)
        add_library(hash STATIC ../hash.c)
    env:
      PATH: $LAB/cmake-4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build && build/store
    expect: pass
  helper-sets-the-floor:
    files:
      contrib/CMakeLists.txt: |
        function(add_contrib folder)
          if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
            set(CMAKE_POLICY_VERSION_MINIMUM 3.5)
            add_subdirectory(${folder} EXCLUDE_FROM_ALL)
          endif()
        endfunction()
        foreach(folder compress hash/cmake_unofficial)
          add_contrib(${folder})
        endforeach()
    env:
      PATH: $LAB/cmake-4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build && build/store
    expect: pass
  own-wrapper-folder-instead:
    files:
      contrib/CMakeLists.txt: "function(add_contrib folder)\n  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)\n\
        \    \n    add_subdirectory(${folder} EXCLUDE_FROM_ALL)\n  endif()\nendfunction()\nforeach(folder compress hash-cmake)\n\
        \  add_contrib(${folder})\nendforeach()\n"
    env:
      PATH: $LAB/cmake-4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build && build/store
    expect: pass
