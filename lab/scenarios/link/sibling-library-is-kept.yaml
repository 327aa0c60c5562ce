about: A shared library calls one that stands before it, and which --as-needed keeps all the same.
needs: []
cases:
  base-ctor:
    files:
      grid.cc: |
        #include "grid.h"
        int cell_index(int r, int w) { return r * w; }
        Base::Base() {}
      stencil.cc: |+
        #include "stencil.h"
        int cell_index(int, int);
        int span(int w) { return cell_index(2, w); }

      main.cc: |
        #include "stencil.h"
        int main() { St s; return span(0); }
      grid.h: |
        #pragma once
        struct Base { Base(); };
      stencil.h: |
        #pragma once
        #include "grid.h"
        int span(int);
        struct St : Base { int n; };
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(flow SHARED grid.cc)
        add_library(flowmath SHARED stencil.cc)
        add_executable(t main.cc)
        target_link_libraries(t flow flowmath)

    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    env:
      LDFLAGS: -Wl,--as-needed
  default-arg:
    files:
      grid.cc: |
        #include "grid.h"
        int cell_index(int r, int w) { return r * w; }
        int width() { return 0; }
      stencil.cc: |
        #include "stencil.h"
        int cell_index(int, int);
        int span(int w) { return cell_index(2, w); }
        int go(int w) { return w; }
      main.cc: |
        #include "stencil.h"
        int main() { return go() + span(0); }
      grid.h: |
        #pragma once
        int width();
      stencil.h: |
        #pragma once
        #include "grid.h"
        int span(int);
        int go(int w = width());
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(flow SHARED grid.cc)
        add_library(flowmath SHARED stencil.cc)
        add_executable(t main.cc)
        target_link_libraries(t flow flowmath)

    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    env:
      LDFLAGS: -Wl,--as-needed
  static-init:
    files:
      grid.cc: |
        #include "grid.h"
        int cell_index(int r, int w) { return r * w; }
        Init::Init() {}
      stencil.cc: |+
        #include "stencil.h"
        int cell_index(int, int);
        int span(int w) { return cell_index(2, w); }

      main.cc: |
        #include "stencil.h"
        int main() { return span(0); }
      grid.h: |
        #pragma once
        struct Init { Init(); };
        static Init the_init;
      stencil.h: |+
        #pragma once
        #include "grid.h"
        int span(int);

      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(flow SHARED grid.cc)
        add_library(flowmath SHARED stencil.cc)
        add_executable(t main.cc)
        target_link_libraries(t flow flowmath)

    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    env:
      LDFLAGS: -Wl,--as-needed
  lto-exe:
    files:
      grid.cc: |
        int cell_index(int r, int w) { return r * w; }
      stencil.cc: |
        int cell_index(int, int);
        int span(int w) { return cell_index(2, w); }
      main.cc: |
        int span(int);
        int main() { return span(0); }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(flow SHARED grid.cc)
        add_library(flowmath SHARED stencil.cc)
        add_executable(t main.cc)
        target_link_libraries(t flow flowmath)
        set_property(TARGET t PROPERTY INTERPROCEDURAL_OPTIMIZATION ON)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    env:
      LDFLAGS: -Wl,--as-needed
  lwyu:
    files:
      grid.cc: |
        int cell_index(int r, int w) { return r * w; }
      stencil.cc: |
        int cell_index(int, int);
        int span(int w) { return cell_index(2, w); }
      main.cc: |
        int span(int);
        int main() { return span(0); }
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_library(flow SHARED grid.cc)
        add_library(flowmath SHARED stencil.cc)
        add_executable(t main.cc)
        target_link_libraries(t flow flowmath)

    command: cmake -S . -B build -DCMAKE_LINK_WHAT_YOU_USE=ON
    then: cmake --build build
    expect: pass
    env:
      LDFLAGS: ''
