about: A library has moved from a dependency into this project. The dependency's older installed release still exports
  a target of that name, so the project cannot make its own. https://github.com/opencog/ure/issues/1
files:
  CMakeLists.txt: |
    CMAKE_MINIMUM_REQUIRED(VERSION 3.10)
    PROJECT(reasoner C)
    FIND_PACKAGE(Graph CONFIG REQUIRED)
    ADD_SUBDIRECTORY(matcher)
  matcher/CMakeLists.txt: |
    ADD_LIBRARY(matcher SHARED matcher.c)
    TARGET_LINK_LIBRARIES(matcher ${GRAPH_LIBRARIES})
  matcher/matcher.c: |
    int nodes(void);
    int match(void) { return nodes(); }
setup: |
  mkdir -p ~/local/lib/cmake/Graph; cd ~/local/lib
  for n in graph matcher; do echo 'int nodes(void) { return 0; }' | gcc -shared -fPIC -xc - -o lib$n.so; done
  cat > cmake/Graph/GraphConfig.cmake <<'END'
  include("${CMAKE_CURRENT_LIST_DIR}/GraphTargets.cmake")
  set(GRAPH_LIBRARIES graph)
  END
  cat > cmake/Graph/GraphTargets.cmake <<'END'
  foreach(part graph matcher)
    add_library(${part} SHARED IMPORTED)
    set_target_properties(${part} PROPERTIES IMPORTED_LOCATION "${CMAKE_CURRENT_LIST_DIR}/../../lib${part}.so")
  endforeach()
  END
cases:
  old-release-installed:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/local
    then: cmake --build build
    expect: block
    symptom: cannot create target "matcher"
    names: matcher
  fixed:
    setup: |
      sed -i 's/graph matcher/graph/' ~/local/lib/cmake/Graph/GraphTargets.cmake
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/local
    then: cmake --build build
    expect: pass
  old-targets-have-a-namespace:
    setup: |
      cd ~/local/lib/cmake/Graph
      sed -i 's/(${part}/(Graph::${part}/' GraphTargets.cmake
      sed -i 's/LIBRARIES graph/LIBRARIES Graph::graph/' GraphConfig.cmake
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/local
    then: cmake --build build
    expect: pass
