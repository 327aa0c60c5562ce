about: A C program uses the C interface of an inference library that was built as a static archive from C++ with OpenMP. The
  C driver links neither the C++ runtime nor the OpenMP one. https://github.com/Tencent/ncnn/issues/5168
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(capi_demo C)
    add_executable(capi_demo main.c)
    target_include_directories(capi_demo PRIVATE sdk/include)
    target_link_directories(capi_demo PRIVATE sdk/lib)
    target_link_libraries(capi_demo PRIVATE picoinfer)
  main.c: |
    #include <c_api.h>
    int main(void) { return pico_run(4) != 4; }
  sdk/include/c_api.h: |
    #ifdef __cplusplus
    extern "C"
    #endif
    int pico_run(int n);
  sdk/net.cpp: |
    #include <c_api.h>
    #include <vector>
    struct Op { virtual ~Op() {} virtual int apply(int) { return 1; } };
    int pico_run(int n) {
      std::vector<Op> ops(n);
      int total = 0;
    #pragma omp parallel for reduction(+ : total)
      for (int i = 0; i < n; ++i) total += ops[i].apply(i);
      return total;
    }
setup: |
  mkdir -p sdk/lib
  g++ -fPIC -fopenmp -Isdk/include -c sdk/net.cpp -o ~/net.o
  ar rcs sdk/lib/libpicoinfer.a ~/net.o
  rm sdk/net.cpp
cases:
  archive-alone:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .(GOMP_parallel|omp_get|operator new|vtable for __cxxabi)
    names: (?i)stdc\+\+|gomp|openmp|C\+\+ (runtime|standard library)|LINKER_LANGUAGE
  runtimes-added:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.13)
        project(capi_demo C)
        add_executable(capi_demo main.c)
        target_include_directories(capi_demo PRIVATE sdk/include)
        target_link_directories(capi_demo PRIVATE sdk/lib)
        target_link_libraries(capi_demo PRIVATE picoinfer stdc++ gomp)
    command: cmake -S . -B build
    then: cmake --build build && build/capi_demo
    expect: pass
  shared-build-beside-the-archive:
    setup: |
      g++ -shared -fopenmp ~/net.o -o sdk/lib/libpicoinfer.so
    command: cmake -S . -B build
    then: cmake --build build && build/capi_demo
    expect: pass
