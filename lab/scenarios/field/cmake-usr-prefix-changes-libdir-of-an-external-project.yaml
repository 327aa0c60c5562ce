about: With the install prefix /usr, GNUInstallDirs gives the multiarch library folder, so the project looks for
  a bundled ExternalProject's archive where that project does not put it. https://github.com/isl-org/Open3D/issues/1234
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.12)
    project(pointkit C)
    include(GNUInstallDirs)
    include(ExternalProject)
    set(DEPS_PREFIX ${CMAKE_BINARY_DIR}/deps_install)
    ExternalProject_Add(ext_quickjpeg SOURCE_DIR ${PROJECT_SOURCE_DIR}/3rdparty/quickjpeg
      CMAKE_ARGS -DCMAKE_INSTALL_PREFIX=${DEPS_PREFIX} -DCMAKE_POSITION_INDEPENDENT_CODE=ON)
    add_library(quickjpeg INTERFACE)
    target_link_libraries(quickjpeg INTERFACE ${DEPS_PREFIX}/${CMAKE_INSTALL_LIBDIR}/libquickjpeg.a)
    add_library(pointkit image.c)
    add_dependencies(pointkit ext_quickjpeg)
    target_link_libraries(pointkit PRIVATE quickjpeg)
  image.c: |
    int qj_decode(void);
    int read_image(void) { return qj_decode(); }
  3rdparty/quickjpeg/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.12)
    project(quickjpeg C)
    include(GNUInstallDirs)
    add_library(quickjpeg STATIC decode.c)
    install(TARGETS quickjpeg DESTINATION ${CMAKE_INSTALL_LIBDIR})
  3rdparty/quickjpeg/decode.c: |
    int qj_decode(void) { return 0; }
cases:
  prefix-usr:
    command: cmake -S . -B build -DBUILD_SHARED_LIBS=ON -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX=/usr
    then: cmake --build build
    expect: block
    symptom: No rule to make target .*libquickjpeg
    names: quickjpeg|LIBDIR|INSTALL_PREFIX
  libdir-passed-down:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.12)
        project(pointkit C)
        include(GNUInstallDirs)
        include(ExternalProject)
        set(DEPS_PREFIX ${CMAKE_BINARY_DIR}/deps_install)
        ExternalProject_Add(ext_quickjpeg SOURCE_DIR ${PROJECT_SOURCE_DIR}/3rdparty/quickjpeg
          CMAKE_ARGS -DCMAKE_INSTALL_PREFIX=${DEPS_PREFIX} -DCMAKE_POSITION_INDEPENDENT_CODE=ON -DCMAKE_INSTALL_LIBDIR=${CMAKE_INSTALL_LIBDIR})
        add_library(quickjpeg INTERFACE)
        target_link_libraries(quickjpeg INTERFACE ${DEPS_PREFIX}/${CMAKE_INSTALL_LIBDIR}/libquickjpeg.a)
        add_library(pointkit image.c)
        add_dependencies(pointkit ext_quickjpeg)
        target_link_libraries(pointkit PRIVATE quickjpeg)
    command: cmake -S . -B build -DBUILD_SHARED_LIBS=ON -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX=/usr
    then: cmake --build build
    expect: pass
  prefix-in-home:
    command: cmake -S . -B build -DBUILD_SHARED_LIBS=ON -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX=$HOME/pointkit
    then: cmake --build build
    expect: pass
