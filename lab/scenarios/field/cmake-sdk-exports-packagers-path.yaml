about: A binary SDK's exported target lists an archive by its path on the packager's machine. One of the SDK's own
  functions links that target to the user's library. https://github.com/DynamoRIO/dynamorio/issues/693
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(tracer C)
    find_package(Probe REQUIRED)
    add_library(tracer SHARED tracer.c)
    probe_use_extension(tracer symbols)
  tracer.c: |
    int probe_hook(void);
    int trace(void) { return probe_hook(); }
setup: |
  mkdir -p ~/probe/{cmake,lib}; cd ~/probe
  echo 'int probe_hook(void) { return 0; }' | gcc -fPIC -c -xc - -o h.o
  for n in symbols wrap; do gcc -shared h.o -o lib/libprobe_$n.so; done
  ar rcs lib/libobjread.a h.o
  cat > cmake/ProbeConfig.cmake <<'END'
  get_filename_component(_sdk "${CMAKE_CURRENT_LIST_DIR}" PATH)
  include(${CMAKE_CURRENT_LIST_DIR}/ProbeTargets.cmake)
  function(probe_use_extension client extension)
    target_link_libraries(${client} probe_${extension})
  endfunction()
  END
  cat > cmake/ProbeTargets.cmake <<'END'
  add_library(probe_symbols SHARED IMPORTED)
  set_target_properties(probe_symbols PROPERTIES IMPORTED_CONFIGURATIONS NOCONFIG
    IMPORTED_LOCATION_NOCONFIG "${_sdk}/lib/libprobe_symbols.so"
    IMPORTED_LINK_INTERFACE_LIBRARIES_NOCONFIG "/home/packager/trunk/ext/libobjread.a")
  add_library(probe_wrap SHARED IMPORTED)
  set_target_properties(probe_wrap PROPERTIES IMPORTED_CONFIGURATIONS NOCONFIG
    IMPORTED_LOCATION_NOCONFIG "${_sdk}/lib/libprobe_wrap.so")
  END
cases:
  extension-with-foreign-path:
    command: cmake -S . -B build -DProbe_DIR=$HOME/probe/cmake
    then: cmake --build build
    expect: block
    symptom: No rule to make target.*libobjread.a
    names: objread
  fixed:
    setup: |
      sed -i 's|/home/packager/trunk/ext|${_sdk}/lib|' ~/probe/cmake/ProbeTargets.cmake
    command: cmake -S . -B build -DProbe_DIR=$HOME/probe/cmake
    then: cmake --build build
    expect: pass
  another-extension:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(tracer C)
        find_package(Probe REQUIRED)
        add_library(tracer SHARED tracer.c)
        probe_use_extension(tracer wrap)
    command: cmake -S . -B build -DProbe_DIR=$HOME/probe/cmake
    then: cmake --build build
    expect: pass
