about: Coverage flags compile two test programs, but only one of them links the coverage runtime. After https://github.com/eclipse-iceoryx/iceoryx/issues/497
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(sample LANGUAGES CXX)
    option(COVERAGE "Count executed lines" OFF)
    if(COVERAGE)
      set(test_flags -fprofile-arcs -ftest-coverage)
      set(test_libraries gcov)
    endif()
    foreach(name unit stress)
      add_executable(${name} check.cpp)
      target_compile_options(${name} PRIVATE ${test_flags})
    endforeach()
    target_link_libraries(unit ${test_libraries})
  check.cpp: |
    int main(void) { return 0; }
cases:
  one-left-out:
    command: cmake -S . -B build -DCOVERAGE=ON
    then: cmake --build build
    expect: block
    symptom: undefined reference to .__gcov
    names: gcov|coverage|profile-arcs
  both-link-it:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(sample LANGUAGES CXX)
        option(COVERAGE "Count executed lines" OFF)
        if(COVERAGE)
          set(test_flags -fprofile-arcs -ftest-coverage)
          set(test_libraries gcov)
        endif()
        foreach(name unit stress)
          add_executable(${name} check.cpp)
          target_compile_options(${name} PRIVATE ${test_flags})
        endforeach()
        target_link_libraries(unit ${test_libraries})
        target_link_libraries(stress ${test_libraries})
    command: cmake -S . -B build -DCOVERAGE=ON
    then: cmake --build build
    expect: pass
  runtime-from-ldflags:
    env:
      LDFLAGS: --coverage
    command: cmake -S . -B build -DCOVERAGE=ON
    then: cmake --build build
    expect: pass
