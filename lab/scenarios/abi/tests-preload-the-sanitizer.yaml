about: The project's tests preload AddressSanitizer's runtime for an instrumented library.
cases:
  ctest:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c)
        target_link_libraries(app ${CMAKE_SOURCE_DIR}/sdk/libsdk.so)
        execute_process(COMMAND ${CMAKE_C_COMPILER} -print-file-name=libasan.so OUTPUT_VARIABLE ASAN OUTPUT_STRIP_TRAILING_WHITESPACE)
        enable_testing()
        add_test(NAME app COMMAND app)
        set_tests_properties(app PROPERTIES ENVIRONMENT "LD_PRELOAD=${ASAN};ASAN_OPTIONS=detect_leaks=0")
      main.c: |
        int sdk(void);
        int main(void) { return sdk(); }
    setup: mkdir -p sdk; echo "int sdk(void){return 0;}" > s.c; gcc -shared -fsanitize=address -fPIC s.c -Wl,-soname,libsdk.so
      -o sdk/libsdk.so; rm s.c
    command: cmake -S . -B build
    then: cmake --build build && ctest --test-dir build --no-tests=error
    expect: pass
