about: A script of the project writes sources under computed names while configuring, and a glob then finds them.
needs:
- debian
cases:
  cmake-script-computes-names:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        execute_process(COMMAND ${CMAKE_COMMAND} -P ${CMAKE_SOURCE_DIR}/kernels/expand.cmake)
        file(GLOB SOURCES kernels/*.c)
        add_library(made ${SOURCES})
      kernels/expand.cmake: |
        foreach(type int float)
          configure_file(${CMAKE_CURRENT_LIST_DIR}/add.in ${CMAKE_CURRENT_LIST_DIR}/add_${type}.c @ONLY)
        endforeach()
      kernels/add.in: |
        @type@ add_@type@(@type@ a, @type@ b) { return a + b; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  python-unbuffered:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        execute_process(COMMAND python3 -B ${CMAKE_SOURCE_DIR}/kernels/gen.py)
        file(GLOB SOURCES kernels/*.c)
        add_library(made ${SOURCES})
      kernels/gen.py: |
        from pathlib import Path
        for kind in ("int", "float"):
            (Path(__file__).parent / f"add_{kind}.c").write_text(f"{kind} zero_{kind};\n")
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  generator-with-output:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        execute_process(COMMAND python3 ${CMAKE_SOURCE_DIR}/tools/gen.py OUTPUT_VARIABLE log)
        file(GLOB SOURCES table*.c)
        if(NOT SOURCES)
          message(FATAL_ERROR "The tables were not made")
        endif()
        add_library(tables ${SOURCES})
      tools/gen.py: |
        from pathlib import Path
        top = Path(__file__).resolve().parent.parent
        for name in ["table"]:
            (top / f"{name}.c").write_text("int table(void) { return 0; }\n")
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
