about: The use is of a specialisation, an overload in a header or a variable, so the template with the refused code is never
  instantiated.
needs:
- cuda-12.4
cases:
  ne-specialised:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(app main.cpp)
        target_compile_options(app PRIVATE -fno-exceptions)
      main.cpp: |
        template <class T> int code(T) { throw "no such type"; }
        template <> int code<int>(int) { return 0; }
        int main() { return code(1); }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  cu-specialised:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX CUDA)
        add_executable(app main.cu)
      main.cu: |
        template <class T> __device__ T dot(T a, T b) { return __dp4a(a, b, T(0)); }
        template <> __device__ float dot<float>(float a, float b) { return a * b; }
        __global__ void k(float* v) { *v = dot(v[0], v[1]); }
        int main() { return 0; }
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=52
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  ne-template-overload-header:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(app main.cpp)
        target_compile_options(app PRIVATE -fno-exceptions)
      main.cpp: |
        #include "a.h"
        template <class T> int parse(T) { throw 1; }
        int main() { return parse(1); }
      a.h: |
        inline int parse(int) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  ne-template-variable:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(app main.cpp)
        target_compile_options(app PRIVATE -fno-exceptions)
      main.cpp: |
        template <class T> T& checked(T* p) { if (!p) throw 1; return *p; }
        int main(int c, char**) { int checked = 0; return checked < 0; }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  failing-twin:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(app main.cpp)
        target_compile_options(app PRIVATE -fno-exceptions)
      main.cpp: |
        template <class T> int code(T) { throw "no such type"; }
        int main() { return code(1.0); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: exception handling disabled
    names: exceptions
