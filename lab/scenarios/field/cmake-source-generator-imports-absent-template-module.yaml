about: A build step runs a Python generator that imports jinja2, which the chosen interpreter does not have; configuring
  never checks. After https://github.com/Mbed-TLS/mbedtls/issues/8808
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(sample LANGUAGES C)
    option(REGENERATE "Write the dispatch table anew" ON)
    find_package(Python3 REQUIRED COMPONENTS Interpreter)
    if(REGENERATE)
      set(table ${CMAKE_BINARY_DIR}/dispatch.c)
      add_custom_command(OUTPUT ${table} COMMAND ${Python3_EXECUTABLE} ${CMAKE_SOURCE_DIR}/scripts/dispatch.py ${table} DEPENDS scripts/dispatch.py)
    else()
      set(table shipped/dispatch.c)
    endif()
    add_library(cipher ${table})
  shipped/dispatch.c: |
    int drivers = 2;
  scripts/dispatch.py: |
    import sys
    import jinja2

    with open(sys.argv[1], "w") as out:
        out.write(jinja2.Template("int drivers = {{ n }};").render(n=2))
setup: /usr/bin/python3 -m venv --without-pip env
cases:
  module-absent:
    env:
      PATH: $PROJECT/env/bin:$PATH
      VIRTUAL_ENV: $PROJECT/env
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: No module named 'jinja2'
    names: jinja
  shipped-sources:
    env:
      PATH: $PROJECT/env/bin:$PATH
      VIRTUAL_ENV: $PROJECT/env
    command: cmake -S . -B build -DREGENERATE=OFF
    then: cmake --build build
    expect: pass
  import-is-optional:
    files:
      scripts/dispatch.py: |
        import sys
        try:
            import jinja2
            text = jinja2.Template("int drivers = {{ n }};").render(n=2)
        except ImportError:
            text = "int drivers = 2;"
        with open(sys.argv[1], "w") as out:
            out.write(text)
    env:
      PATH: $PROJECT/env/bin:$PATH
      VIRTUAL_ENV: $PROJECT/env
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
