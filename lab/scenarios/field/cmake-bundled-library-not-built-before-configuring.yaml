about: >
  The tools link a bundled library that a separate script must build first. The search finds nothing
  in the bundled folder, and its NOTFOUND result is linked by every tool.
  https://github.com/Mesh89/TranSurVeyor/issues/1
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(readscan CXX)
    set(CMAKE_CXX_STANDARD 11)
    set(ALN_HOME ${PROJECT_SOURCE_DIR}/alnio-1.7)
    include_directories(${ALN_HOME}/include)
    find_library(ALN_LIB alnio PATHS ${ALN_HOME}/lib)
    macro(scan_tool name)
      add_executable(${name} tools/${name}.cpp)
      target_link_libraries(${name} ${ALN_LIB})
    endmacro()
    foreach(tool classify remap)
      scan_tool(${tool})
    endforeach()
  build_alnio.sh: |
    set -e
    out=${1:-alnio-1.7}/lib
    mkdir -p "$out"
    g++ -c alnio-1.7/index.cpp -o alnio-1.7/index.o
    ar rcs "$out/libalnio.a" alnio-1.7/index.o
  alnio-1.7/include/alnio.h: |
    int aln_index(const char *path);
  alnio-1.7/index.cpp: |
    int aln_index(const char *) { return 0; }
  tools/classify.cpp: |
    #include <alnio.h>
    int main() { return aln_index("reads"); }
  tools/remap.cpp: |
    #include <alnio.h>
    int main() { return aln_index("clips"); }
cases:
  script-not-run:
    command: cmake .
    then: make
    expect: block
    symptom: (?s)set to NOTFOUND.*ALN_LIB
    names: (?i)ALN_LIB|alnio
  fixed:
    setup: sh build_alnio.sh
    command: cmake .
    then: make && ./classify
    expect: pass
  library-comes-from-the-environment:
    setup: sh build_alnio.sh "$HOME/local"
    env: {CMAKE_LIBRARY_PATH: $HOME/local/lib}
    command: cmake .
    then: make && ./classify
    expect: pass
