about: A throwing macro is used in template code that is never instantiated, and another macro hides that.
needs:
- debian
cases:
  if-constexpr-behind-a-macro:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app CXX)
        set(CMAKE_CXX_STANDARD 17)
        add_library(app app.cc)
        target_compile_options(app PRIVATE -fno-exceptions -fno-rtti)
      app.cc: |
        #include <stdexcept>
        #define FAIL(text) throw std::runtime_error(text)
        #define IF_CONSTEXPR if constexpr
        template <class T> int put(T v) { IF_CONSTEXPR (sizeof(T) > 8) { FAIL("wide"); } return 0; }
        int f() { return put(1); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
