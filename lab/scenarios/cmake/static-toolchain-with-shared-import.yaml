about: A toolchain file from the environment links with -static; a config package hands over a .so behind an interface target.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.21)
    project(agent C)
    find_package(Probe CONFIG REQUIRED PATHS ${PROJECT_SOURCE_DIR}/sdk)
    add_executable(agent main.c)
    target_link_libraries(agent PRIVATE Probe::Probe)
  main.c: |
    int probe(void);
    int main(void) { return probe(); }
  portable.cmake: |
    set(CMAKE_EXE_LINKER_FLAGS_INIT "-static")
  sdk/ProbeConfig.cmake: |
    add_library(Probe::shared SHARED IMPORTED)
    set_property(TARGET Probe::shared PROPERTY IMPORTED_LOCATION ${CMAKE_CURRENT_LIST_DIR}/libprobe.so)
    add_library(Probe::static STATIC IMPORTED)
    set_property(TARGET Probe::static PROPERTY IMPORTED_LOCATION ${CMAKE_CURRENT_LIST_DIR}/libprobe.a)
    add_library(Probe::Probe INTERFACE IMPORTED)
    set_property(TARGET Probe::Probe PROPERTY INTERFACE_LINK_LIBRARIES "$<IF:$<BOOL:${Probe_USE_STATIC}>,Probe::static,Probe::shared>")
setup: |
  echo 'int probe(void) { return 0; }' | gcc -x c -fPIC -c - -o ~/p.o
  ar rcs sdk/libprobe.a ~/p.o && gcc -shared ~/p.o -o sdk/libprobe.so
cases:
  shared-flavour:
    env:
      CMAKE_TOOLCHAIN_FILE: $PROJECT/portable.cmake
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: attempted static link of dynamic object
    names: -static|libprobe\.so
  static-flavour:
    env:
      CMAKE_TOOLCHAIN_FILE: $PROJECT/portable.cmake
    command: cmake -S . -B build -DProbe_USE_STATIC=ON
    then: cmake --build build
    expect: pass
  cache-value-replaces-the-init:
    env:
      CMAKE_TOOLCHAIN_FILE: $PROJECT/portable.cmake
    command: cmake -S . -B build -DCMAKE_EXE_LINKER_FLAGS=-static-libgcc
    then: cmake --build build
    expect: pass
