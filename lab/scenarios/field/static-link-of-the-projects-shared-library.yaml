about: >
  The user asks for -static executables, and they link the project's own library, which is shared by default.
  After https://github.com/json-c/json-c/issues/787
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.9)
    project(jsonish LANGUAGES C)
    option(BUILD_SHARED_LIBS "Default to shared libraries" ON)
    add_library(${PROJECT_NAME} object.c)
    set_target_properties(${PROJECT_NAME} PROPERTIES VERSION 5.2.0 SOVERSION 5)
    add_subdirectory(apps)
  apps/CMakeLists.txt: |
    set(APPS_LINK_LIBS "${PROJECT_NAME}")
    foreach(app parse)
      add_executable(${app} ${app}.c)
      target_link_libraries(${app} PRIVATE ${APPS_LINK_LIBS})
    endforeach()
  object.c: |
    int object_new(void) { return 0; }
  apps/parse.c: |
    int object_new(void);
    int main(void) { return object_new(); }
cases:
  shared-by-default:
    command: cmake -S . -B build -DCMAKE_EXE_LINKER_FLAGS=-static
    then: cmake --build build
    expect: block
    symptom: attempted static link of dynamic object
    names: -static
  all-static:
    command: cmake -S . -B build -DCMAKE_EXE_LINKER_FLAGS=-static -DBUILD_SHARED_LIBS=OFF
    then: cmake --build build
    expect: pass
  only-the-runtime-is-static:
    command: cmake -S . -B build -DCMAKE_EXE_LINKER_FLAGS=-static-libgcc
    then: cmake --build build
    expect: pass
