about: string(JSON) differs from Python on two odd inputs.
cases:
  delete-character-stays-unescaped:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.21)
        project(demo NONE)
        string(JSON v GET [==[{"keys": ["\u007f"]}]==] keys)
        if(v MATCHES "u007f")
          message(FATAL_ERROR "the key is still escaped")
        endif()
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  nan-is-an-error:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.21)
        project(demo NONE)
        string(JSON kind ERROR_VARIABLE error TYPE [==[{"loss": NaN}]==] loss)
        if(NOT error)
          message(FATAL_ERROR "NaN was taken for JSON")
        endif()
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
