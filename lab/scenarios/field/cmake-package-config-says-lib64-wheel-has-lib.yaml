about: A Python package's CMake config imports its libraries from lib64, but they were installed in lib, so make has no rule for the file. https://github.com/k2-fsa/sherpa/issues/368
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(asr CXX)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
    include(k2)
    add_subdirectory(csrc)
  cmake/k2.cmake: |
    if(DEFINED ENV{K2_INSTALL_PREFIX})
      set(K2_PREFIX $ENV{K2_INSTALL_PREFIX})
    else()
      execute_process(COMMAND python3 -c "import k2; print(k2.__path__[0])"
        OUTPUT_VARIABLE K2_PREFIX OUTPUT_STRIP_TRAILING_WHITESPACE)
    endif()
    list(APPEND CMAKE_PREFIX_PATH ${K2_PREFIX})
    find_package(k2 REQUIRED)
  csrc/CMakeLists.txt: |
    add_library(asr_core SHARED decode.cc)
    target_link_libraries(asr_core PUBLIC ${K2_LIBRARIES})
  csrc/decode.cc: |
    int k2_log();
    int decode() { return k2_log(); }
setup: |
  P=$HOME/site-packages/k2; mkdir -p $P/lib $P/share/cmake/k2; touch $P/__init__.py
  for l in k2_log k2_torch; do echo "int $l() { return 0; }" | g++ -xc++ -shared -fPIC - -o $P/lib/lib$l.so; done
  cat > $P/share/cmake/k2/k2Config.cmake <<'E'
  get_filename_component(K2_ROOT_DIR "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  set(K2_LIBRARIES k2_log k2_torch)
  foreach(part IN LISTS K2_LIBRARIES)
    add_library(${part} SHARED IMPORTED)
    set_target_properties(${part} PROPERTIES IMPORTED_LOCATION "${K2_ROOT_DIR}/lib64/lib${part}.so")
  endforeach()
  E
cases:
  lib64-absent:
    env:
      K2_INSTALL_PREFIX: $HOME/site-packages/k2
    command: cmake -S . -B build
    then: cmake --build build -j1
    expect: block
    symptom: No rule to make target .*lib64/libk2_log\.so
    names: lib64|k2_log|k2_torch
  fixed:
    setup: sed -i 's,/lib64/,/lib/,' $HOME/site-packages/k2/share/cmake/k2/k2Config.cmake
    env:
      K2_INSTALL_PREFIX: $HOME/site-packages/k2
    command: cmake -S . -B build
    then: cmake --build build -j1
    expect: pass
  lib64-is-a-link:
    setup: ln -s lib $HOME/site-packages/k2/lib64
    env:
      K2_INSTALL_PREFIX: $HOME/site-packages/k2
    command: cmake -S . -B build
    then: cmake --build build -j1
    expect: pass
