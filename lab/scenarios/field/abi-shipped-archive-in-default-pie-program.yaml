about: The shipped archive comes from a compiler without default PIE, and this compiler links programs as PIE. After https://github.com/czimaginginstitute/AreTomo2/issues/14
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(tiltalign CXX)
    set(VENDOR_DIR ${PROJECT_SOURCE_DIR}/vendor CACHE PATH "Prebuilt helpers")
    find_library(VOLIO_LIBRARY volio PATHS ${VENDOR_DIR}/lib NO_DEFAULT_PATH)
    add_subdirectory(app)
  app/CMakeLists.txt: |
    add_executable(tiltalign main.cpp)
    target_link_libraries(tiltalign PRIVATE ${VOLIO_LIBRARY})
  app/main.cpp: |
    extern "C" const char* volio_magic();
    int main() { return !volio_magic(); }
  vendor/src/header.c: |
    const char *volio_magic(void) { return "MAP "; }
cases:
  absolute-addresses:
    setup: |
      mkdir -p vendor/lib
      gcc -fno-pie -c vendor/src/header.c -o header.o
      ar rcs vendor/lib/libvolio.a header.o && rm header.o
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: can not be used when making a PIE object
    names: libvolio|\bPI[EC]\b|fPI[EC]
  archive-rebuilt:
    setup: |
      mkdir -p vendor/lib
      gcc -fPIE -c vendor/src/header.c -o header.o
      ar rcs vendor/lib/libvolio.a header.o && rm header.o
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  program-not-pie:
    setup: |
      mkdir -p vendor/lib
      gcc -fno-pie -c vendor/src/header.c -o header.o
      ar rcs vendor/lib/libvolio.a header.o && rm header.o
    command: cmake -S . -B build -DCMAKE_EXE_LINKER_FLAGS=-no-pie
    then: cmake --build build
    expect: pass
