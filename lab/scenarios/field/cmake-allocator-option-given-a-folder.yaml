about: The allocator option expects a library file and is given the folder that holds it. After https://github.com/bioinfologics/w2rap-contigger/issues/4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(contigs CXX)
    set(STEPS unipaths scaffold)
    if(MALLOC_LIBRARY)
      message(STATUS "Allocator: ${MALLOC_LIBRARY}")
      add_definitions(-DCUSTOM_ALLOCATOR)
      link_libraries(${MALLOC_LIBRARY})
    endif()
    foreach(step ${STEPS})
      add_executable(${step} src/step.cc)
    endforeach()
  src/step.cc: |
    #ifdef CUSTOM_ALLOCATOR
    extern "C" int arena_init();
    #else
    static int arena_init() { return 0; }
    #endif
    int main() { return arena_init(); }
setup: |
  mkdir -p opt/arena-4/lib
  echo 'int arena_init(void) { return 0; }' | gcc -xc -shared -fPIC - -o opt/arena-4/lib/libarena.so
cases:
  folder:
    command: cmake -S . -B build -D MALLOC_LIBRARY=$PROJECT/opt/arena-4/lib
    then: cmake --build build
    expect: block
    symptom: undefined reference to .arena_init|cannot find -llib
    names: MALLOC_LIBRARY|arena-4/lib
  file:
    command: cmake -S . -B build -D MALLOC_LIBRARY=$PROJECT/opt/arena-4/lib/libarena.so
    then: cmake --build build
    expect: pass
  name-with-search-folder:
    env:
      LDFLAGS: -L$PROJECT/opt/arena-4/lib
    command: cmake -S . -B build -D MALLOC_LIBRARY=arena
    then: cmake --build build
    expect: pass
