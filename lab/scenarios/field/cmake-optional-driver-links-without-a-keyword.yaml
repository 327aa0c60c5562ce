about: The branch for an optional input driver links without PRIVATE, while the rest of the file uses keywords for the same target.
  It fails once the option is on and the driver is installed. https://github.com/openscad/openscad/issues/3668
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(modeller C)
    option(ENABLE_KNOB "Support 3D mice" OFF)
    add_executable(modeller main.c)
    if(ENABLE_KNOB)
      find_path(KNOB_INCLUDE_DIR knob.h)
      if(KNOB_INCLUDE_DIR)
        find_library(KNOB_LIBRARY knob)
        target_link_libraries(modeller ${KNOB_LIBRARY})
      endif()
    endif()
    if(UNIX)
      target_link_libraries(modeller PRIVATE m)
    endif()
  main.c: |
    int main(void) { return 0; }
  prefix/include/knob.h: |
    int knob_open(void);
setup: |
  mkdir -p prefix/lib
  echo 'int knob_open(void) { return 0; }' | gcc -x c -shared -fPIC - -o prefix/lib/libknob.so
cases:
  driver-enabled:
    command: cmake -S . -B build -DENABLE_KNOB=ON -DCMAKE_PREFIX_PATH=$PROJECT/prefix
    then: cmake --build build
    expect: block
    symptom: plain signature for target_link_libraries
    names: (?i)plain|keyword|signature
  keyword-added:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.13)
        project(modeller C)
        option(ENABLE_KNOB "Support 3D mice" OFF)
        add_executable(modeller main.c)
        if(ENABLE_KNOB)
          find_path(KNOB_INCLUDE_DIR knob.h)
          if(KNOB_INCLUDE_DIR)
            find_library(KNOB_LIBRARY knob)
            target_link_libraries(modeller PRIVATE ${KNOB_LIBRARY})
          endif()
        endif()
        if(UNIX)
          target_link_libraries(modeller PRIVATE m)
        endif()
    command: cmake -S . -B build -DENABLE_KNOB=ON -DCMAKE_PREFIX_PATH=$PROJECT/prefix
    then: cmake --build build
    expect: pass
  driver-not-installed:
    command: cmake -S . -B build -DENABLE_KNOB=ON
    then: cmake --build build
    expect: pass
    may_warn: true  # the option is on, and its driver is left out
