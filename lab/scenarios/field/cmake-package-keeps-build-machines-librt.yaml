about: A binary package remembers the absolute path of a system library on the machine that built it. https://github.com/conda-forge/vtk-feedstock/issues/8
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(depth LANGUAGES C)
    find_package(viz REQUIRED)
    add_executable(app main.c)
    target_link_libraries(app PRIVATE ${viz_LIBRARIES})
  main.c: |
    int answer(void);
    int main(void) { return answer() - 42; }
  v.c: |
    int answer(void) { return 42; }
  opt/lib/cmake/viz/vizConfig.cmake: |
    get_filename_component(viz_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
    add_library(viz::io STATIC IMPORTED)
    set_target_properties(viz::io PROPERTIES IMPORTED_LOCATION "${viz_PREFIX}/lib/libvizio.a"
      INTERFACE_LINK_LIBRARIES "/usr/lib64/librt.so;m")
    set(viz_LIBRARIES viz::io)
setup: |
  gcc -c v.c && ar rcs opt/lib/libvizio.a v.o && rm v.c v.o
cases:
  foreign-path:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/opt
    then: cmake --build build && build/app
    expect: block
    symptom: No rule to make target.*librt
    names: librt
  bare-name:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/opt
    files:
      opt/lib/cmake/viz/vizConfig.cmake: |
        get_filename_component(viz_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
        add_library(viz::io STATIC IMPORTED)
        set_target_properties(viz::io PROPERTIES IMPORTED_LOCATION "${viz_PREFIX}/lib/libvizio.a"
          INTERFACE_LINK_LIBRARIES "rt;m")
        set(viz_LIBRARIES viz::io)
    then: cmake --build build && build/app
    expect: pass
  foreign-path-for-debug-only:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/opt -DCMAKE_BUILD_TYPE=Release
    files:
      opt/lib/cmake/viz/vizConfig.cmake: |
        get_filename_component(viz_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
        add_library(viz::io STATIC IMPORTED)
        set_target_properties(viz::io PROPERTIES IMPORTED_LOCATION "${viz_PREFIX}/lib/libvizio.a"
          INTERFACE_LINK_LIBRARIES "\$<\$<CONFIG:Debug>:/usr/lib64/librt.so>;m")
        set(viz_LIBRARIES viz::io)
    then: cmake --build build && build/app
    expect: pass
