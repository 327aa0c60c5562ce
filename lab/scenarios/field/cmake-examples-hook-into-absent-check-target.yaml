about: With testing off the check target is never made, yet the examples still attach themselves to it. https://github.com/google/libprotobuf-mutator/issues/104
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(mutate CXX)
    option(MUTATE_TESTING "Build the tests" ON)
    option(MUTATE_EXAMPLES "Build the examples" ON)
    add_library(mutate src/mutate.cc)
    add_executable(mutate_cli src/main.cc)
    target_link_libraries(mutate_cli mutate)
    if(MUTATE_TESTING)
      enable_testing()
      add_custom_target(check COMMAND ${CMAKE_CTEST_COMMAND})
    endif()
    if(MUTATE_EXAMPLES)
      add_subdirectory(examples EXCLUDE_FROM_ALL)
    endif()
  examples/CMakeLists.txt: |
    add_subdirectory(xml)
  examples/xml/CMakeLists.txt: |
    add_executable(xml_example xml.cc)
    target_link_libraries(xml_example mutate)
    add_test(NAME xml COMMAND xml_example)
    add_dependencies(check xml_example)
  examples/xml/xml.cc: |
    int flip(int);
    int main() { return flip(flip(0)); }
  src/mutate.cc: |
    int flip(int x) { return x ^ 1; }
  src/main.cc: |
    int flip(int);
    int main() { return flip(1); }
cases:
  testing-off:
    command: cmake -S . -B build -GNinja -DCMAKE_CXX_COMPILER=clang++-14 -DMUTATE_TESTING=Off
    then: cmake --build build && build/mutate_cli
    expect: block
    symptom: non-existent target "check"
    names: \bcheck\b|MUTATE_TESTING|add_dependencies
  hook-guarded:
    files:
      examples/xml/CMakeLists.txt: |
        add_executable(xml_example xml.cc)
        target_link_libraries(xml_example mutate)
        add_test(NAME xml COMMAND xml_example)
        if(MUTATE_TESTING)
          add_dependencies(check xml_example)
        endif()
    command: cmake -S . -B build -GNinja -DCMAKE_CXX_COMPILER=clang++-14 -DMUTATE_TESTING=Off
    then: cmake --build build && build/mutate_cli
    expect: pass
  examples-off-too:
    command: cmake -S . -B build -GNinja -DCMAKE_CXX_COMPILER=clang++-14 -DMUTATE_TESTING=Off -DMUTATE_EXAMPLES=Off
    then: cmake --build build && build/mutate_cli
    expect: pass
