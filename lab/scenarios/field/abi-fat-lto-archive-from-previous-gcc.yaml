about: An archive with fat LTO objects is left from before a compiler upgrade, and the release build links it. https://github.com/monero-project/monero/issues/781
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(coin LANGUAGES C)
    find_library(UNIT_LIBRARY unit REQUIRED)
    add_library(testing INTERFACE)
    target_link_libraries(testing INTERFACE ${UNIT_LIBRARY})
    add_executable(app main.c)
    target_link_libraries(app PRIVATE testing)
    set(CMAKE_C_FLAGS_RELEASE "${CMAKE_C_FLAGS_RELEASE} -flto")
  main.c: |
    int answer(void);
    int main(void) { return answer() - 42; }
  u.c: |
    int answer(void) { return 42; }
cases:
  made-by-gcc-11:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/opt -DCMAKE_BUILD_TYPE=Release
    setup: |
      mkdir -p opt/lib
      gcc-11 -flto -ffat-lto-objects -O2 -c u.c
      ar rcs opt/lib/libunit.a u.o
      rm u.c u.o
    then: cmake --build build && build/app
    expect: block
    symptom: LTO version
    names: LTO
  rebuilt:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/opt -DCMAKE_BUILD_TYPE=Release
    setup: |
      mkdir -p opt/lib
      gcc -flto -ffat-lto-objects -O2 -c u.c
      ar rcs opt/lib/libunit.a u.o
      rm u.c u.o
    then: cmake --build build && build/app
    expect: pass
  lto-sections-stripped:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/opt -DCMAKE_BUILD_TYPE=Release
    setup: |
      mkdir -p opt/lib
      gcc-11 -flto -ffat-lto-objects -O2 -c u.c
      ar rcs opt/lib/libunit.a u.o
      rm u.c u.o
      objcopy -R '.gnu.lto_*' -R '.gnu.debuglto_*' opt/lib/libunit.a
      ranlib opt/lib/libunit.a
    then: cmake --build build && build/app
    expect: pass
