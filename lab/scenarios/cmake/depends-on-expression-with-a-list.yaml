about: A generator expression in DEPENDS gives a list of files.
cases:
  condition:
    files:
      a.txt: ''
      b.txt: ''
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        option(WITH_TABLES "" ON)
        set(TABLES ${CMAKE_SOURCE_DIR}/a.txt ${CMAKE_SOURCE_DIR}/b.txt)
        add_custom_command(OUTPUT t.c COMMAND ${CMAKE_COMMAND} -E touch t.c DEPENDS "$<$<BOOL:${WITH_TABLES}>:${TABLES}>")
        add_executable(app main.c t.c)
      main.c: |
        int main(){return 0;}
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  property:
    files:
      a.txt: ''
      b.txt: ''
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_library(tables INTERFACE)
        set_property(TARGET tables PROPERTY INTERFACE_FILES ${CMAKE_SOURCE_DIR}/a.txt ${CMAKE_SOURCE_DIR}/b.txt)
        add_custom_command(OUTPUT t.c COMMAND ${CMAKE_COMMAND} -E touch t.c DEPENDS $<TARGET_PROPERTY:tables,INTERFACE_FILES>)
        add_executable(app main.c t.c)
      main.c: |
        int main(){return 0;}
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
