about: A package needs Threads::Threads and does not look for it. The project does, but in a sibling directory,
  where the imported target stays local. https://github.com/uxlfoundation/oneTBB/issues/1145
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(linker LANGUAGES C)
    add_subdirectory(compat)
    add_subdirectory(src)
  compat/CMakeLists.txt: |
    find_package(Threads REQUIRED)
  src/CMakeLists.txt: |
    find_package(Tasks REQUIRED)
    add_executable(app main.c)
    target_link_libraries(app PRIVATE Tasks::tasks)
  src/main.c: |
    int main(void) { return 0; }
  opt/lib/cmake/Tasks/TasksConfig.cmake: |
    include("${CMAKE_CURRENT_LIST_DIR}/TasksTargets.cmake")
  opt/lib/cmake/Tasks/TasksTargets.cmake: |
    add_library(Tasks::tasks INTERFACE IMPORTED)
    set_target_properties(Tasks::tasks PROPERTIES INTERFACE_LINK_LIBRARIES "\$<LINK_ONLY:Threads::Threads>")
cases:
  found-in-a-sibling:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/opt
    then: cmake --build build && build/src/app
    expect: block
    symptom: Threads::Threads
    names: Threads
  package-finds-it:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/opt
    files:
      opt/lib/cmake/Tasks/TasksConfig.cmake: |
        include(CMakeFindDependencyMacro)
        find_dependency(Threads)
        include("${CMAKE_CURRENT_LIST_DIR}/TasksTargets.cmake")
    then: cmake --build build && build/src/app
    expect: pass
  sibling-makes-it-global:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/opt
    files:
      compat/CMakeLists.txt: |
        find_package(Threads REQUIRED)
        set_target_properties(Threads::Threads PROPERTIES IMPORTED_GLOBAL TRUE)
    then: cmake --build build && build/src/app
    expect: pass
