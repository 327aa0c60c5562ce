about: project() reads modules of CMake's whose functions stay defined. Other modules' need an include().
needs: []
files:
  main.c: |
    int main(void) { return LEVEL - 2; }
cases:
  per-configuration-variable:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        set(DEMO_FLAGS_INIT -DLEVEL=2)
        cmake_initialize_per_config_variable(DEMO_FLAGS "Flags")
        add_executable(demo main.c)
        target_compile_options(demo PRIVATE ${DEMO_FLAGS})
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  its-value-is-known:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        set(DEMO_FLAGS_INIT -fno-such)
        cmake_initialize_per_config_variable(DEMO_FLAGS "Flags")
        add_executable(demo main.c)
        target_compile_options(demo PRIVATE ${DEMO_FLAGS} -DLEVEL=2)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: unrecognized command-line option
    names: -fno-such
  parser-of-link-lines:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        cmake_parse_implicit_link_info("" libraries folders frameworks log "")
        PrintTestCompilerStatus(C "")
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  module-not-included:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        cmake_dependent_option(FAST "" ON "UNIX" OFF)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: Unknown CMake command
    names: cmake_dependent_option
