about: Export sets that only seem to be absent or ambiguous.
files:
  a.c: |
    int f(void){return 0;}
cases:
  install-in-unknown-call:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        add_library(a a.c)
        add_library(b a.c)
        execute_process(COMMAND sh -c "echo go" OUTPUT_VARIABLE val OUTPUT_STRIP_TRAILING_WHITESPACE)
        function(go)
        install(TARGETS a EXPORT T DESTINATION lib)
        endfunction()
        cmake_language(CALL ${val})
        export(EXPORT T FILE ${CMAKE_BINARY_DIR}/T.cmake)
    env:
      PATH: $PATH
    command: 'cmake -S . -B build '
    then: cmake --build build
    expect: pass
  install-in-watch:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        add_library(a a.c)
        add_library(b a.c)
        function(fin v acc)
        if(acc STREQUAL MODIFIED_ACCESS)
        install(TARGETS a EXPORT T DESTINATION lib)
        endif()
        endfunction()
        variable_watch(GO fin)
        set(GO 1)
        export(EXPORT T FILE ${CMAKE_BINARY_DIR}/T.cmake)
    env:
      PATH: $PATH
    command: 'cmake -S . -B build '
    then: cmake --build build
    expect: pass
  export-in-skipped-folder:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        add_library(a a.c)
        add_library(b a.c)
        target_link_libraries(a PUBLIC b)
        install(TARGETS a EXPORT A DESTINATION lib )
        install(TARGETS b EXPORT B DESTINATION lib )
        install(TARGETS b EXPORT C DESTINATION lib )
        install(EXPORT B DESTINATION lib/cmake NAMESPACE d::)
        install(EXPORT C DESTINATION lib/cmake NAMESPACE d::)
        add_subdirectory(s)
      s/CMakeLists.txt: |
        set(CMAKE_SKIP_INSTALL_RULES ON)
        install(EXPORT A DESTINATION lib/cmake NAMESPACE d::)
    env:
      PATH: $PATH
    command: 'cmake -S . -B build '
    then: cmake --build build
    expect: pass
  export-keyword-twice:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        add_library(a a.c)
        add_library(b a.c)
        target_link_libraries(a PUBLIC b)
        install(TARGETS a EXPORT A DESTINATION lib )
        install(TARGETS b EXPORT B EXPORT A DESTINATION lib)
        install(TARGETS b EXPORT C DESTINATION lib )
        add_library(c a.c)
        install(TARGETS c EXPORT B DESTINATION lib )
        install(EXPORT A DESTINATION lib/cmake NAMESPACE d::)
        install(EXPORT B DESTINATION lib/cmake NAMESPACE d::)
        install(EXPORT C DESTINATION lib/cmake NAMESPACE d::)
    env:
      PATH: $PATH
    command: 'cmake -S . -B build '
    then: cmake --build build
    expect: pass
