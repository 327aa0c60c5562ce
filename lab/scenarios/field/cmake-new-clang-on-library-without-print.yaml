about: One test includes <print>. Clang 19 is new enough, but the standard library that it uses lacks the header. https://github.com/bemanproject/execution/issues/98
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.23)
    project(courier LANGUAGES CXX)
    set(CMAKE_CXX_STANDARD 23)
    option(COURIER_ENABLE_TESTING "Build the tests" ${PROJECT_IS_TOP_LEVEL})
    add_library(courier STATIC src/courier.cpp)
    add_library(courier::courier ALIAS courier)
    if(COURIER_ENABLE_TESTING)
      enable_testing()
      add_subdirectory(tests/courier)
    endif()
  src/courier.cpp: |
    int deliver() { return 0; }
  tests/courier/CMakeLists.txt: |
    list(APPEND courier_tests send.test await.test)
    foreach(test ${courier_tests})
      set(exe ${PROJECT_NAME}.${test})
      add_executable(${exe} ${test}.cpp)
      target_link_libraries(${exe} PRIVATE courier::courier)
      add_test(NAME ${exe} COMMAND $<TARGET_FILE:${exe}>)
    endforeach()
  tests/courier/send.test.cpp: |
    int main() { return 0; }
  tests/courier/await.test.cpp: |
    #include <cstdio>
    #include <print>
    int deliver();
    int main() { return deliver(); }
cases:
  as-reported:
    command: cmake -S . -B build --fresh -G Ninja -DCMAKE_CXX_COMPILER=/usr/lib/llvm-19/bin/clang++
    then: cmake --build build && build/tests/courier/courier.await.test
    expect: block
    symptom: '''print'' file not found'
    names: \bprint\b
  fixed:
    command: cmake -S . -B build --fresh -G Ninja -DCMAKE_CXX_COMPILER=/usr/lib/llvm-19/bin/clang++
    then: cmake --build build && build/tests/courier/courier.await.test
    files:
      tests/courier/await.test.cpp: |
        #include <cstdio>
        int deliver();
        int main() { return deliver(); }
    expect: pass
  near-miss:
    command: cmake -S . -B build --fresh -G Ninja -DCMAKE_CXX_COMPILER=/usr/lib/llvm-19/bin/clang++
    then: cmake --build build && build/tests/courier/courier.await.test
    files:
      tests/courier/await.test.cpp: |
        #include <cstdio>
        #include <version>
        #ifdef __cpp_lib_print
        #include <print>
        #endif
        int deliver();
        int main() { return deliver(); }
    expect: pass
