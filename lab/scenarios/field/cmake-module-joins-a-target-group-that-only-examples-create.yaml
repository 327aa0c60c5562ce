about: With tests on and examples off, a module still hangs its example tests on a grouping target that exists only when examples are
  built. https://github.com/TheHPXProject/hpx/issues/3953
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(tasks CXX)
    option(TASKS_EXAMPLES "Build the examples" ON)
    option(TASKS_TESTS "Build the tests" ON)
    include(cmake/Groups.cmake)
    if(TASKS_TESTS)
      add_group(checks)
      add_group(checks.unit)
      if(TASKS_EXAMPLES)
        add_group(checks.examples)
      endif()
    endif()
    add_subdirectory(modules/queue)
  cmake/Groups.cmake: |
    function(add_group name)
      add_custom_target(${name})
    endfunction()
    function(join_group group member)
      add_dependencies(${group} ${member})
    endfunction()
  modules/queue/CMakeLists.txt: |
    add_library(queue queue.cpp)
    if(TASKS_TESTS)
      foreach(kind unit examples)
        add_group(checks.${kind}.queue)
        join_group(checks.${kind} checks.${kind}.queue)
      endforeach()
    endif()
  modules/queue/queue.cpp: |
    int depth() { return 0; }
cases:
  tests-without-examples:
    command: cmake -S . -B build -DTASKS_EXAMPLES=OFF -DTASKS_TESTS=ON
    then: cmake --build build
    expect: block
    symptom: Cannot add target-level dependencies to non-existent target
    names: checks\.examples|TASKS_EXAMPLES
  examples-on:
    command: cmake -S . -B build -DTASKS_EXAMPLES=ON -DTASKS_TESTS=ON
    then: cmake --build build
    expect: pass
  both-off:
    command: cmake -S . -B build -DTASKS_EXAMPLES=OFF -DTASKS_TESTS=OFF
    then: cmake --build build
    expect: pass
