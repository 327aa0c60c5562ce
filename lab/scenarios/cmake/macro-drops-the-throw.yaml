about: The preprocessor drops a throw that the partial expansion of macros leaves in the code.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(app CXX)
    set(CMAKE_CXX_STANDARD 17)
    add_library(app app.cc)
    target_compile_options(app PRIVATE -fno-exceptions -fno-rtti)
cases:
  dropping-macro-is-named-by-pasting:
    files:
      app.cc: |
        #define HAS_EXCEPTIONS 0
        #define CAT_(a, b) a##b
        #define CAT(a, b) CAT_(a, b)
        #define WHEN_0(...)
        #define WHEN_1(...) __VA_ARGS__
        #define IF_EXCEPTIONS(...) CAT(WHEN_, HAS_EXCEPTIONS)(__VA_ARGS__)
        int half(int n) {
          if (n % 2) { IF_EXCEPTIONS(throw n); return -1; }
          return n / 2;
        }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  argument-expands-to-two-arguments:
    files:
      app.cc: |
        #include <cstdlib>
        #define SECOND(a, b, ...) b
        #define NO_EXCEPTIONS ~, abort()
        #define PICK(...) SECOND(__VA_ARGS__)
        #define FAIL(e) PICK(NO_EXCEPTIONS, throw e, ~)
        void f(int n) { if (n) FAIL(n); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  use-is-inside-a-long-stringified-text:
    files:
      app.cc: |
        #include <stdexcept>
        #define FAIL(text) throw std::runtime_error(text)
        #define SOURCE(...) #__VA_ARGS__
        const char* text = SOURCE(
          int helper_0(int first_operand, int second_operand) { return first_operand * 0 + second_operand / 3; }
          int helper_1(int first_operand, int second_operand) { return first_operand * 1 + second_operand / 3; }
          int helper_2(int first_operand, int second_operand) { return first_operand * 2 + second_operand / 3; }
          int helper_3(int first_operand, int second_operand) { return first_operand * 3 + second_operand / 3; }
          int helper_4(int first_operand, int second_operand) { return first_operand * 4 + second_operand / 3; }
          int helper_5(int first_operand, int second_operand) { return first_operand * 5 + second_operand / 3; }
          int helper_6(int first_operand, int second_operand) { return first_operand * 6 + second_operand / 3; }
          int helper_7(int first_operand, int second_operand) { return first_operand * 7 + second_operand / 3; }
          int helper_8(int first_operand, int second_operand) { return first_operand * 8 + second_operand / 3; }
          int helper_9(int first_operand, int second_operand) { return first_operand * 9 + second_operand / 3; }
          int helper_10(int first_operand, int second_operand) { return first_operand * 10 + second_operand / 3; }
          int helper_11(int first_operand, int second_operand) { return first_operand * 11 + second_operand / 3; }
          int helper_12(int first_operand, int second_operand) { return first_operand * 12 + second_operand / 3; }
          int helper_13(int first_operand, int second_operand) { return first_operand * 13 + second_operand / 3; }
          int helper_14(int first_operand, int second_operand) { return first_operand * 14 + second_operand / 3; }
          int helper_15(int first_operand, int second_operand) { return first_operand * 15 + second_operand / 3; }
          int helper_16(int first_operand, int second_operand) { return first_operand * 16 + second_operand / 3; }
          int helper_17(int first_operand, int second_operand) { return first_operand * 17 + second_operand / 3; }
          int helper_18(int first_operand, int second_operand) { return first_operand * 18 + second_operand / 3; }
          int helper_19(int first_operand, int second_operand) { return first_operand * 19 + second_operand / 3; }
          void last() { FAIL("x"); }
        );
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
