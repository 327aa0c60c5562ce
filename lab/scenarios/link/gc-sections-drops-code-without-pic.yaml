about: The only absolute address in a prebuilt archive is in a function that --gc-sections drops.
cases:
  unused-function:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c)
        target_link_libraries(app ${CMAKE_SOURCE_DIR}/libsdk.a)
        target_link_options(app PRIVATE -Wl,--gc-sections)
      main.c: |
        int sdk(void);
        int main(void) { return sdk(); }
      sdk.c: |
        int sdk(void) { return 0; }
        const char *sdk_version(void) { return "1.0"; }
    setup: gcc -O2 -fno-pie -ffunction-sections -fdata-sections -c sdk.c; ar rcs libsdk.a sdk.o
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
    may_warn: true
