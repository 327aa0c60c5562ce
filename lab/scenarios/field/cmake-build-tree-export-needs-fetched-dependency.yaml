about: A static library exports itself from the build tree and privately links a FetchContent dependency that has an install
  export but no build-tree one. https://github.com/jeremy-rifkin/cpptrace/issues/189
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.22)
    project(runtime VERSION 1.0 LANGUAGES CXX)
    include(FetchContent)
    FetchContent_Declare(backtrace SOURCE_DIR ${PROJECT_SOURCE_DIR}/third_party/backtrace)
    FetchContent_MakeAvailable(backtrace)
    add_library(runtime runtime.cpp)
    target_link_libraries(runtime PRIVATE backtrace::backtrace)
    install(TARGETS runtime EXPORT runtime-exports DESTINATION lib)
    export(EXPORT runtime-exports FILE ${PROJECT_BINARY_DIR}/runtime-targets.cmake)
  runtime.cpp: |
    int depth();
    int report() { return depth(); }
  third_party/backtrace/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.14)
    project(backtrace CXX)
    add_library(backtrace-lib STATIC trace.cpp)
    add_library(backtrace::backtrace ALIAS backtrace-lib)
    install(TARGETS backtrace-lib EXPORT backtrace-targets DESTINATION lib)
    install(EXPORT backtrace-targets NAMESPACE backtrace:: DESTINATION lib/cmake/backtrace)
  third_party/backtrace/trace.cpp: |
    int depth() { return 1; }
cases:
  static:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: not\s+in\s+any\s+export\s+set
    names: (?i)export
  dependency-exports-too:
    files:
      third_party/backtrace/CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.14)
        project(backtrace CXX)
        add_library(backtrace-lib STATIC trace.cpp)
        add_library(backtrace::backtrace ALIAS backtrace-lib)
        install(TARGETS backtrace-lib EXPORT backtrace-targets DESTINATION lib)
        install(EXPORT backtrace-targets NAMESPACE backtrace:: DESTINATION lib/cmake/backtrace)
        export(TARGETS backtrace-lib NAMESPACE backtrace:: FILE ${PROJECT_BINARY_DIR}/backtrace-targets.cmake)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  shared-hides-the-private-dependency:
    command: cmake -S . -B build -DBUILD_SHARED_LIBS=ON -DCMAKE_POSITION_INDEPENDENT_CODE=ON
    then: cmake --build build
    expect: pass
