about: The inference library was built with -fno-rtti and is linked by path, so its package's compile options never arrive.
  The application derives a custom layer with RTTI on and needs the base class's type information. https://github.com/Tencent/ncnn/issues/3141
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(plate_reader CXX)
    set(TINYNN_ROOT ${PROJECT_SOURCE_DIR}/tinynn CACHE PATH "Installed tinynn")
    include_directories(${TINYNN_ROOT}/include)
    add_executable(plate_reader main.cpp)
    target_link_libraries(plate_reader ${TINYNN_ROOT}/lib/libtinynn.a)
  tinynn/include/layer.h: |
    #pragma once
    namespace tinynn {
    class Layer {
     public:
      virtual ~Layer();
      virtual int forward(int x) const;
    };
    }
  main.cpp: |
    #include <layer.h>
    class Slice : public tinynn::Layer {
     public:
      int forward(int x) const override { return x / 2; }
    };
    int main() { Slice s; return s.forward(1); }
setup: |
  mkdir -p tinynn/lib
  printf '#include <layer.h>\ntinynn::Layer::~Layer() {}\nint tinynn::Layer::forward(int x) const { return x; }\n' | g++ -x c++ -O2 -fPIC -fno-rtti -Itinynn/include -c - -o ~/layer.o
  ar rcs tinynn/lib/libtinynn.a ~/layer.o
cases:
  rtti-on:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .typeinfo for tinynn::Layer
    names: (?i)rtti|typeinfo
  rtti-off:
    command: cmake -S . -B build -DCMAKE_CXX_FLAGS=-fno-rtti
    then: cmake --build build && build/plate_reader
    expect: pass
  no-derived-layer:
    files:
      main.cpp: |
        #include <layer.h>
        int main() { tinynn::Layer l; return l.forward(0); }
    command: cmake -S . -B build
    then: cmake --build build && build/plate_reader
    expect: pass
