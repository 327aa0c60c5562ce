about: A third-party module finds the system's package and hands its imported target's name to the other modules,
  in whose directories that target does not exist. https://github.com/google/double-conversion/issues/100
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(imaging C)
    macro(module_add_library name)
      add_library(${name} ${ARGN})
      foreach(dep ${${name}_DEPENDS})
        target_link_libraries(${name} PRIVATE ${${dep}_LIBRARIES})
      endforeach()
    endmacro()
    add_subdirectory(Modules/ThirdParty/Float)
    add_subdirectory(Modules/Common)
  Modules/ThirdParty/Float/CMakeLists.txt: |
    option(USE_SYSTEM_FASTFLOAT "Take the installed copy" OFF)
    if(USE_SYSTEM_FASTFLOAT)
      find_package(fastfloat REQUIRED)
      set(Float_LIBRARIES fastfloat::fastfloat PARENT_SCOPE)
    else()
      add_library(bundled_float STATIC parse.c)
      set(Float_LIBRARIES bundled_float PARENT_SCOPE)
    endif()
  Modules/ThirdParty/Float/parse.c: |
    int ff_parse(void) { return 0; }
  Modules/Common/CMakeLists.txt: |
    set(Common_DEPENDS Float)
    module_add_library(Common SHARED number.c)
  Modules/Common/number.c: |
    int ff_parse(void);
    int number(void) { return ff_parse(); }
setup: |
  mkdir -p ~/ff/lib
  echo 'int ff_parse(void){return 0;}' | gcc -xc -shared -fPIC - -xnone  -o ~/ff/lib/libfastfloat.so
  mkdir -p ~/ff/lib/cmake/fastfloat && cat > ~/ff/lib/cmake/fastfloat/fastfloatConfig.cmake <<'END'
  add_library(fastfloat::fastfloat SHARED IMPORTED)
  set_target_properties(fastfloat::fastfloat PROPERTIES IMPORTED_LOCATION "${CMAKE_CURRENT_LIST_DIR}/../../libfastfloat.so")
  END
cases:
  system-copy:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/ff -DUSE_SYSTEM_FASTFLOAT=ON
    then: cmake --build build
    expect: block
    symptom: fastfloat::fastfloat\s+but the target was not found
    names: fastfloat
  target-made-global:
    files:
      Modules/ThirdParty/Float/CMakeLists.txt: |
        option(USE_SYSTEM_FASTFLOAT "Take the installed copy" OFF)
        if(USE_SYSTEM_FASTFLOAT)
          find_package(fastfloat REQUIRED)
          set_target_properties(fastfloat::fastfloat PROPERTIES IMPORTED_GLOBAL TRUE)
          set(Float_LIBRARIES fastfloat::fastfloat PARENT_SCOPE)
        else()
          add_library(bundled_float STATIC parse.c)
          set(Float_LIBRARIES bundled_float PARENT_SCOPE)
        endif()
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/ff -DUSE_SYSTEM_FASTFLOAT=ON
    then: cmake --build build
    expect: pass
  bundled-copy:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/ff
    then: cmake --build build
    expect: pass
