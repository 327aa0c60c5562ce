about: A config file reports its package as not found when a dependency is absent. That may be known only to the configure.
files:
  main.c: |
    int main(void) { return 0; }
  cmake/FindCodec.cmake: |
    execute_process(COMMAND sh -c "echo ON" OUTPUT_VARIABLE Codec_FOUND OUTPUT_STRIP_TRAILING_WHITESPACE)
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(app C)
    list(APPEND CMAKE_MODULE_PATH ${CMAKE_SOURCE_DIR}/cmake)
    execute_process(COMMAND sh -c "exit 0" RESULT_VARIABLE is_sealed)
    if(is_sealed)
      set(CMAKE_FIND_USE_CMAKE_PATH OFF)
    endif()
    find_package(Store ${HOW})
    if(NOT Store_FOUND)
      message(FATAL_ERROR "Store is needed")
    endif()
    add_executable(app main.c)
    add_executable(spare EXCLUDE_FROM_ALL main.c)
    target_link_libraries(spare ${SPARE})
setup: |
  mkdir -p ~/store/lib/cmake/Store
  cat > ~/store/lib/cmake/Store/StoreConfig.cmake <<'END'
  include(CMakeFindDependencyMacro)
  find_dependency(${NEEDS})
  add_library(Store::extra INTERFACE IMPORTED)
  set_target_properties(Store::extra PROPERTIES INTERFACE_LINK_LIBRARIES Absent::core)
  END
cases:
  dependency-is-absent:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/store -DHOW=REQUIRED -DNEEDS=Absent
    expect: block
    symptom: provided by "Absent"
    names: Absent
  dependency-is-found-by-a-script:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/store -DHOW=REQUIRED -DNEEDS=Codec
    then: cmake --build build
    expect: pass
  optional-search-under-a-guard:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/store -DNEEDS=Codec
    then: cmake --build build
    expect: pass
  export-links-an-absent-target:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/store -DNEEDS=Threads -DSPARE=Store::extra
    expect: block
    symptom: Absent::core
    names: Absent::core
