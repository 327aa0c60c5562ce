about: The options after RELEASE reach nvcc in a release build.
files:
  main.cpp: |
    int launch();
    int main() { return launch(); }
cases:
  architecture:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        find_package(CUDA REQUIRED)
        cuda_compile(O k.cu OPTIONS -O2 RELEASE -arch=sm_80)
        add_executable(app main.cpp ${O})
        target_link_libraries(app ${CUDA_LIBRARIES})
      k.cu: |
        #if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 800
        #error needs Ampere
        #endif
        __global__ void k(int *p) { *p = 1; }
        int launch() { k<<<1, 1>>>(nullptr); return 0; }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
  extended-lambda:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        find_package(CUDA REQUIRED)
        cuda_compile(O k.cu OPTIONS -O2 RELEASE --extended-lambda)
        add_executable(app main.cpp ${O})
        target_link_libraries(app ${CUDA_LIBRARIES})
      k.cu: |
        template <class F> __global__ void k(F f) { f(); }
        int launch() { k<<<1, 1>>>([] __device__ () {}); return 0; }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
