about: A step makes a header next to the file that it is given, under a name that it derives.
needs:
- debian
files: {}
cases:
  template:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_custom_target(gen COMMAND python3 ${CMAKE_SOURCE_DIR}/tools/stamp.py ${CMAKE_SOURCE_DIR}/include/version.h.in VERBATIM)
        add_executable(app main.cpp)
        add_dependencies(app gen)
        target_include_directories(app PRIVATE include)
      main.cpp: |
        #include "version.h"
        int main() { return VERSION; }
      include/api.h: |2+

      include/version.h.in: |
        #define VERSION 0
      tools/stamp.py: |
        import shutil, sys
        shutil.copy(sys.argv[1], sys.argv[1][:-3])
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  compressed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_custom_target(gen COMMAND sh -c "gunzip -kf ${CMAKE_SOURCE_DIR}/include/version.h.gz" VERBATIM)
        add_executable(app main.cpp)
        add_dependencies(app gen)
        target_include_directories(app PRIVATE include)
      main.cpp: |
        #include "version.h"
        int main() { return VERSION; }
      include/api.h: |2+

      include/version.h: |
        #define VERSION 0
    setup: gzip include/version.h
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  script-loops-in-its-folder:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        add_custom_target(gen COMMAND sh -c "sh ${CMAKE_SOURCE_DIR}/defs/regen.sh > gen.log" VERBATIM)
        add_executable(app main.cpp)
        add_dependencies(app gen)
        target_include_directories(app PRIVATE defs)
      main.cpp: |
        #include "ops.h"
        int main() { return OPS; }
      defs/ops.def: |
        #define OPS 0
      defs/regen.sh: |
        cd "$(dirname "$0")"
        for f in *.def; do cp "$f" "${f%.def}.h"; done
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
