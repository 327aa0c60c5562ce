about: A library's name ends like one of Apple's linker options, which take the next word as their value.
files:
  main.c: |
    int op(void);
    int main(void) { return op(); }
  op.c: |
    int op(void) { return 0; }
setup: |
  mkdir lib && cc -c op.c && ar rc lib/libop_framework.a op.o && ar rc lib/libop_library.a op.o
cases:
  framework:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c)
        target_link_directories(app PRIVATE lib)
        target_link_libraries(app op_framework m)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  library:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c)
        target_link_directories(app PRIVATE lib)
        target_link_libraries(app op_library)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  absent:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c)
        target_link_directories(app PRIVATE lib)
        target_link_libraries(app op_framework other_library m)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: cannot find -lother_library
    names: -lother_library,
