about: With TARGET_SUPPORTS_SHARED_LIBS off, CMake 3.25 makes a SHARED library static.
needs:
- debian
cases:
  in-the-override-file:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE ${CMAKE_CURRENT_SOURCE_DIR}/rules.cmake)
        project(app C CXX)
        add_library(d SHARED d.cc)
        add_executable(app app.cc)
        target_link_libraries(app d)
      rules.cmake: |
        set_property(GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS FALSE)
        set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
      app.cc: |
        int f(); int main(){return f();}
      d.cc: |
        int f(){return 0;}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  in-the-project:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C CXX)
        set_property(GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS FALSE)
        set(CMAKE_EXE_LINKER_FLAGS -static)
        add_library(d SHARED d.cc)
        add_executable(app app.cc)
        target_link_libraries(app d)
      app.cc: |
        int f(); int main(){return f();}
      d.cc: |
        int f(){return 0;}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  left-on:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C CXX)
        set_property(GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS TRUE)
        set(CMAKE_EXE_LINKER_FLAGS -static)
        add_library(d SHARED d.cc)
        add_executable(app app.cc)
        target_link_libraries(app d)
      app.cc: |
        int f(); int main(){return f();}
      d.cc: |
        int f(){return 0;}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: static link of dynamic
    names: static
