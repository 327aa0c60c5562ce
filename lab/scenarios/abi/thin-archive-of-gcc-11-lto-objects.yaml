about: A globbed thin archive points at fat LTO objects of GCC 11 and is linked whole by $<LINK_LIBRARY>.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.22)
    project(app CXX)
    file(GLOB blobs sdk/lib/*.a)
    add_executable(app main.cpp)
    target_link_libraries(app PRIVATE "$<LINK_LIBRARY:WHOLE_ARCHIVE,${blobs}>")
  main.cpp: |
    int main() { return 0; }
setup: |
  mkdir -p sdk/lib; cd sdk/lib
  echo 'int registered = 1; int plug() { return registered; }' | g++-11 -flto -ffat-lto-objects -xc++ -c - -o plug.o; ar rcsT libplug.a plug.o
cases:
  gcc-12:
    command: cmake -S . -B build -G Ninja
    then: cmake --build build
    expect: block
    symptom: LTO version
    names: (?i)LTO
  gcc-11:
    env:
      CXX: g++-11
    command: cmake -S . -B build -G Ninja
    then: cmake --build build
    expect: pass
  ldflags-turn-lto-off:
    env:
      LDFLAGS: -fno-lto
    command: cmake -S . -B build -G Ninja
    then: cmake --build build
    expect: pass
