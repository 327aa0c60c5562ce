about: An external project builds or installs its library under another name or in another folder than the one that is linked.
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(outer C)
    include(ExternalProject)
    ExternalProject_Add(dep SOURCE_DIR ${PROJECT_SOURCE_DIR}/dep BINARY_DIR ${PROJECT_BINARY_DIR}/dep
      CMAKE_ARGS -DCMAKE_INSTALL_PREFIX=${PROJECT_BINARY_DIR}/stage -DCMAKE_BUILD_TYPE=${CMAKE_BUILD_TYPE} -DMORE=${MORE})
    add_library(squeeze STATIC IMPORTED)
    set_target_properties(squeeze PROPERTIES IMPORTED_LOCATION ${PROJECT_BINARY_DIR}/${LINKED})
    add_dependencies(squeeze dep)
    add_executable(app main.c)
    target_link_libraries(app squeeze)
  main.c: |
    int squeeze(void);
    int main(void) { return squeeze(); }
  dep/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(dep C)
    set(CMAKE_DEBUG_POSTFIX d)
    add_library(squeeze STATIC squeeze.c)
    install(TARGETS squeeze EXPORT all ARCHIVE DESTINATION lib RUNTIME DESTINATION bin)
    install(EXPORT all DESTINATION lib/cmake/dep)
    if(MORE STREQUAL "code")
      install(CODE "file(CREATE_LINK lib \${CMAKE_INSTALL_PREFIX}/lib64 SYMBOLIC)")
    elseif(MORE STREQUAL "file")
      install(FILES $<TARGET_FILE:squeeze> DESTINATION lib64)
    elseif(MORE STREQUAL "folder")
      install(DIRECTORY links/ DESTINATION .)
    endif()
  dep/squeeze.c: |
    int squeeze(void) { return 0; }
setup: mkdir dep/links && ln -s lib dep/links/lib64
cases:
  other-folder:
    command: cmake -S . -B build -DLINKED=stage/lib64/libsqueeze.a
    then: cmake --build build
    expect: block
    symptom: No rule to make target .*libsqueeze
    names: Link \S+/stage/lib/libsqueeze.a
  debug-postfix:
    command: cmake -S . -B build -DLINKED=stage/lib/libsqueeze.a -DCMAKE_BUILD_TYPE=Debug
    then: cmake --build build
    expect: block
    symptom: No rule to make target .*libsqueeze
    names: Link \S+/stage/lib/libsqueezed.a
  other-build-folder:
    command: cmake -S . -B build -DLINKED=dep/src/libsqueeze.a
    then: cmake --build build
    expect: block
    symptom: No rule to make target .*libsqueeze
    names: Link \S+/dep/libsqueeze.a
  installed:
    command: cmake -S . -B build -DLINKED=stage/lib/libsqueeze.a
    then: cmake --build build
    expect: pass
  from-its-build-folder:
    command: cmake -S . -B build -DLINKED=dep/libsqueeze.a
    then: cmake --build build
    expect: pass
  linked-by-install-code:
    command: cmake -S . -B build -DLINKED=stage/lib64/libsqueeze.a -DMORE=code
    then: cmake --build build
    expect: pass
  installed-twice:
    command: cmake -S . -B build -DLINKED=stage/lib64/libsqueeze.a -DMORE=file
    then: cmake --build build
    expect: pass
  link-in-an-installed-folder:
    command: cmake -S . -B build -DLINKED=stage/lib64/libsqueeze.a -DMORE=folder
    then: cmake --build build
    expect: pass
