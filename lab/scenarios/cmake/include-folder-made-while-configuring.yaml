about: An include folder must exist, and configuring makes it without putting a file there.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo C CXX)
    add_executable(app main.cpp)
    target_compile_options(app PRIVATE -Werror -Wmissing-include-dirs)
    target_include_directories(app PRIVATE gen)
    file(MAKE_DIRECTORY gen)
cases:
  make-directory:
    files:
      main.cpp: |
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  output-folder:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C CXX)
        add_executable(app main.cpp)
        target_compile_options(app PRIVATE -Werror -Wmissing-include-dirs)
        target_include_directories(app PRIVATE gen)
        set_target_properties(app PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_SOURCE_DIR}/gen)
      main.cpp: |
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  build-folder-of-a-subdirectory:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C CXX)
        add_executable(app main.cpp)
        target_compile_options(app PRIVATE -Werror -Wmissing-include-dirs)
        target_include_directories(app PRIVATE gen)
        add_subdirectory(s ${CMAKE_SOURCE_DIR}/gen)
      main.cpp: |
        int main() { return 0; }
      s/CMakeLists.txt: |2+

    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  external-project-under-a-base:
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.18)
        project(demo C CXX)
        add_executable(app main.cpp)
        include(ExternalProject)
        set_property(DIRECTORY PROPERTY EP_BASE ${CMAKE_BINARY_DIR}/d)
        include(ExternalProject)
        ExternalProject_Add(ext SOURCE_DIR ${CMAKE_SOURCE_DIR}/ext CMAKE_ARGS -DCMAKE_INSTALL_PREFIX=${CMAKE_BINARY_DIR}/d/Install/ext)
        add_dependencies(app ext)
        add_library(e INTERFACE IMPORTED)
        set_target_properties(e PROPERTIES INTERFACE_INCLUDE_DIRECTORIES ${CMAKE_BINARY_DIR}/d/Install/ext)
        target_link_libraries(app e)

      main.cpp: |
        int main() { return 0; }
      ext/CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C CXX)
        add_library(e e.c)
        install(TARGETS e DESTINATION lib)
        install(FILES e.c DESTINATION include)
      ext/e.c: |
        int e;
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
