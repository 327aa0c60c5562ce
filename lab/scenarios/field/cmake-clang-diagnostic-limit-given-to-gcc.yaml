about: A helper gives every target an error limit spelled the way only Clang knows. The default compiler is GCC.
  https://github.com/a-n-t-h-o-n-y/TermOx/issues/1
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(termkit CXX)
    option(TERMKIT_DEMOS "Build the demos" ON)
    include(cmake/Flags.cmake)
    add_library(termkit src/event.cpp)
    termkit_flags(termkit)
    if(TERMKIT_DEMOS)
      add_subdirectory(demos)
    endif()
  cmake/Flags.cmake: |
    set(TERMKIT_DIAGNOSTICS -Wall -ferror-limit=10)
    function(termkit_flags target)
      target_compile_features(${target} PUBLIC cxx_std_14)
      target_compile_options(${target} PRIVATE ${TERMKIT_DIAGNOSTICS})
    endfunction()
  src/event.cpp: |
    int pending_events() { return 0; }
  demos/CMakeLists.txt: |
    add_executable(paint paint.cpp)
    termkit_flags(paint)
    target_link_libraries(paint termkit)
  demos/paint.cpp: |
    int pending_events();
    int main() { return pending_events(); }
cases:
  default-gcc:
    command: cmake -S . -B build
    then: cmake --build build && build/demos/paint
    expect: block
    symptom: unrecognized command-line option .{1,3}-ferror-limit
    names: ferror-limit
  flag-only-for-clang:
    files:
      cmake/Flags.cmake: |
        set(TERMKIT_DIAGNOSTICS -Wall $<$<CXX_COMPILER_ID:Clang>:-ferror-limit=10>)
        function(termkit_flags target)
          target_compile_features(${target} PUBLIC cxx_std_14)
          target_compile_options(${target} PRIVATE ${TERMKIT_DIAGNOSTICS})
        endfunction()
    command: cmake -S . -B build
    then: cmake --build build && build/demos/paint
    expect: pass
  clang-from-the-environment:
    env:
      CXX: clang++-14
    command: cmake -S . -B build
    then: cmake --build build && build/demos/paint
    expect: pass
